- id: tarikh-asma-al-thiqat
  name:
    ar: تاريخ أسماء الثقات
    en: Tarikh Asma al-Thiqat
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 5818
  review:
    status: model-labelled

- id: nasikh-al-hadith-ibn-shahin
  name:
    ar: ناسخ الحديث ومنسوخه
    en: Nasikh al-Hadith wa Mansukhuhu
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 13184
  review:
    status: model-labelled
