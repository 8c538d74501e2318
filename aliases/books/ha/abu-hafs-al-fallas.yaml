- id: tarikh-al-fallas
  name:
    ar: تاريخ الفلاس
    en: Tarikh al-Fallas
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 30111
  sources:
    - work: kahhala
      at: 8/11
      for:
        - author
  review:
    status: model-labelled

- id: ilal-al-hadith-abu-hafs-al-fallas
  name:
    ar: علل الحديث
    en: Ilal al-Hadith
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 96609
  sources:
    - work: kahhala
      at: 8/11
      for:
        - author
  review:
    status: model-labelled
