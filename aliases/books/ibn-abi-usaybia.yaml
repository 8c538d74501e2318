- id: uyun-al-anba
  name:
    ar: عيون الأنباء في طبقات الأطباء
    en: Uyun al-Anba fi Tabaqat al-Atibba
  genres:
    - biography
    - medicine
  prominence: 3
  aliases:
    short-title:
      - عيون الأنباء
      - طبقات الأطباء
    english-title:
      - A Literary History of Medicine
      - Anecdotes and Antidotes
  editions:
    - shamela: 6687
  review:
    status: model-labelled
