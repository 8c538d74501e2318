- id: fatawa-islamiyya
  name:
    ar: فتاوى إسلامية
    en: Fatawa Islamiyya
  genres:
    - fatwas
  prominence: 2
  editions:
    - shamela: 1708
  review:
    status: model-labelled
