- id: tarikh-darayya
  name:
    ar: تاريخ داريا
    en: Tarikh Darayya
  genres:
    - biography
    - history
  prominence: 2
  editions:
    - shamela: 8249
      publisher: مطبعة البرقي
  review:
    status: model-labelled
