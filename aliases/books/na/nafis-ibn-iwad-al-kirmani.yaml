- id: sharh-al-asbab-wa-al-alamat
  name:
    ar: شرح الأسباب والعلامات
    en: Sharh al-Asbab wa-l-Alamat
  genres:
    - medicine
  prominence: 2
  relations:
    commentary-on:
      - al-asbab-wa-al-alamat
  sources:
    - work: hadiyya
      at: 2/498
      for:
        - author
    - work: kahhala
      at: 13/114
      for:
        - name
        - author
  review:
    status: model-labelled
