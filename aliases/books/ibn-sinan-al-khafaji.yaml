- id: sirr-al-fasaha
  name:
    ar: سر الفصاحة
    en: Sirr al-Fasaha
  genres:
    - rhetoric
  prominence: 3
  editions:
    - shamela: 11239
  review:
    status: model-labelled
