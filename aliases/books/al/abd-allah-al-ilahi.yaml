- id: maslak-al-talibin-wa-al-wasilin
  name:
    ar: مسلك الطالبين والواصلين
    en: Maslak al-Talibin wa-l-Wasilin
    translit: Maslak al-ṭālibīn wa-al-wāṣilīn
  language: ota
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1678
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 1/470
      for:
        - name
        - author
    - work: kahhala
      at: 6/36
      for:
        - name
        - author
    - work: tdv
      at: abdullah-i-ilahi
      for:
        - name
        - author
  review:
    status: model-labelled
