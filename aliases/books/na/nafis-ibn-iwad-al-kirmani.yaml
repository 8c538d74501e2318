- id: sharh-al-asbab-wa-al-alamat
  name:
    ar: شرح الأسباب والعلامات
    en: Sharh al-Asbab wa-al-Alamat
  genres:
    - medicine
  prominence: 2
  relations:
    commentary-on:
      - al-asbab-wa-al-alamat
  review:
    status: model-labelled
