- id: lamahat-muhimma-fi-al-wasiyya
  name:
    ar: لمحات مهمة في الوصية
    en: Lamahat Muhimma fi al-Wasiyya
  genres:
    - inheritance
  prominence: 1
  editions:
    - shamela: 14543
  review:
    status: model-labelled
