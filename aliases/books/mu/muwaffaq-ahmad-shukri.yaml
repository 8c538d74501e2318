- id: ahl-al-fatra-wa-man-fi-hukmihim
  name:
    ar: أهل الفترة ومن في حكمهم
    en: Ahl al-Fatra wa-man fi Hukmihim
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 117360
  review:
    status: model-labelled
