- id: al-asbab-wa-al-alamat
  name:
    ar: الأسباب والعلامات
    en: al-Asbab wa-al-Alamat
  genres:
    - medicine
  prominence: 2
  review:
    status: model-labelled
