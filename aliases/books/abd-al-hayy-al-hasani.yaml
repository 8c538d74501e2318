- id: nuzhat-al-khawatir
  name:
    ar: نزهة الخواطر وبهجة المسامع والنواظر
    en: Nuzhat al-Khawatir
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - نزهة الخواطر
    popular-name:
      - الإعلام بمن في تاريخ الهند من الأعلام
  editions:
    - shamela: 1584
  review:
    status: model-labelled
