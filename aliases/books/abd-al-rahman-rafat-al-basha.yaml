- id: suwar-min-hayat-al-sahaba
  name:
    ar: صور من حياة الصحابة
    en: Suwar min Hayat al-Sahaba
  genres:
    - biography
  prominence: 3
  editions:
    - shamela: 30089
  review:
    status: model-labelled
