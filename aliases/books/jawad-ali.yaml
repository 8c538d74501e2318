- id: al-mufassal-fi-tarikh-al-arab
  name:
    ar: المفصل في تاريخ العرب قبل الإسلام
    en: al-Mufassal fi Tarikh al-Arab qabl al-Islam
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - المفصل في تاريخ العرب
  editions:
    - shamela: 7299
  review:
    status: model-labelled
