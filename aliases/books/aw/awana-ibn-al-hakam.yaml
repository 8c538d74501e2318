- id: sirat-muawiya-wa-bani-umayya
  name:
    ar: سيرة معاوية وبني أمية
    en: Sirat Mu'awiya wa-Bani Umayya
    translit: Sīrat Muʻāwiyah wa-Banī Umayyah
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/804
      for:
        - name
        - author
    - work: kahhala
      at: 8/14
      for:
        - name
        - author
  review:
    status: model-labelled
