- id: al-marifa-wa-al-tarikh
  name:
    ar: المعرفة والتاريخ
    en: al-Ma'rifa wa al-Tarikh
  genres:
    - history
    - biography
  prominence: 3
  editions:
    - shamela: 12403
  review:
    status: model-labelled
