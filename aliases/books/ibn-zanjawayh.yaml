- id: al-amwal-ibn-zanjawayh
  name:
    ar: الأموال
    en: al-Amwal
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 338
  review:
    status: model-labelled
