- id: talkhis-tarikh-naysabur
  name:
    ar: تلخيص تاريخ نيسابور
    en: Talkhis Tarikh Naysabur
  role: abridger
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 4017
      publisher: مكتبة ابن سينا
      year: 1339
  relations:
    abridgement-of:
      - tarikh-naysabur
  review:
    status: model-labelled
