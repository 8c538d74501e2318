- id: al-daris-fi-tarikh-al-madaris
  name:
    ar: الدارس في تاريخ المدارس
    en: al-Daris fi Tarikh al-Madaris
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 8880
  review:
    status: model-labelled
