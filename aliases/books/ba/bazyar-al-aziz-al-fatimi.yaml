- id: al-bayzara-bazyar-al-aziz-al-fatimi
  name:
    ar: البيزرة
    en: al-Bayzara
  genres:
    - other-sciences
    - literature
  prominence: 1
  editions:
    - shamela: 3944
      publisher: المجمع العلمي العربي
      place: دمشق
      volumes: 1
  review:
    status: model-labelled
