- id: lamahat-muhimma-fi-al-wasiyya
  name:
    ar: لمحات مهمة في الوصية
    en: Lamahat Muhimma fi al-Wasiyya
  genres:
    - inheritance
  prominence: 1
  editions:
    - shamela: 14543
      publisher: دار مدار الوطن
      place: الرياض
      year: 1434/2013
  review:
    status: model-labelled
