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
      editor: سعيد الأفغاني
      publisher: المجمع العلمي العربي
      place: دمشق
      year: 1369/1950
  sources:
    - work: kahhala
      at: 5/81
      for:
        - author
  review:
    status: model-labelled
