- id: bayan-al-maani
  name:
    ar: بيان المعاني
    en: Bayan al-Ma'ani
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 23595
      publisher: مطبعة الترقي
      place: دمشق
  review:
    status: model-labelled
