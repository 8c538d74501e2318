- id: khutbat-wasil-ibn-ata
  name:
    ar: خطبة واصل بن عطاء
    en: Khutbat Wasil ibn Ata
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 964
  review:
    status: model-labelled
