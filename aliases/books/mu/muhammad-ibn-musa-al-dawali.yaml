- id: al-sirr-al-malhuz
  name:
    ar: السر الملحوظ في حقيقة اللوح المحفوظ
    en: al-Sirr al-Malhuz fi Haqiqat al-Lawh al-Mahfuz
    translit: al-Sirr al-malḥūẓ fī ḥaqīqat al-lawḥ al-maḥfūẓ
  genres:
    - creed
  prominence: 1
  sources:
    - work: kashf
      at: 2/990
      for:
        - name
        - author
    - work: hadiyya
      at: 2/173
      for:
        - name
        - author
    - work: kahhala
      at: 12/67
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-al-nuhat-li-al-dawali
  name:
    ar: الرد على النحاة للدوالي
    en: al-Radd ala al-Nuhat li-l-Dawali
    translit: al-Radd ʻalá al-nuḥāh lil-Dawālī
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/173
      for:
        - name
        - author
    - work: kahhala
      at: 12/67
      for:
        - name
        - author
  review:
    status: model-labelled
