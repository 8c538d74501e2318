- id: talkhis-tarikh-naysabur
  name:
    ar: تلخيص تاريخ نيسابور
    en: Talkhis Tarikh Naysabur
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 4017
  relations:
    abridgement-of:
      - tarikh-naysabur
  review:
    status: model-labelled
