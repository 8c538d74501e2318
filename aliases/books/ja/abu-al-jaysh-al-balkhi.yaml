- id: naqd-al-uthmaniyya-ala-al-jahiz-li-abi-al-jaysh-al-balkhi
  name:
    ar: نقض العثمانية على الجاحظ لأبي الجيش البلخي
    en: Naqd al-Uthmaniyya ala al-Jahiz li-Abi al-Jaysh al-Balkhi
    translit: Naqḍ al-ʻUthmānīyah ʻalá al-Jāḥiẓ li-Abī al-Jaysh al-Balkhī
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/463
      for:
        - name
        - author
    - work: kahhala
      at: 12/300
      for:
        - author
      says:
        name: نقض كتاب العثمانية للجاحظ
  review:
    status: model-labelled

- id: al-radd-ala-man-jawwaza-ala-al-qadim-al-butlan
  name:
    ar: الرد على من جوز على القديم البطلان
    en: al-Radd ala Man Jawwaza ala al-Qadim al-Butlan
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 12/300
      for:
        - name
        - author
    - work: hadiyya
      at: 2/463
      for:
        - name
        - author
  review:
    status: model-labelled
