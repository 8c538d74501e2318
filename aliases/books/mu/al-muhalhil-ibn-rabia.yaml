- id: diwan-al-muhalhil
  name:
    ar: ديوان المهلهل
    en: Diwan al-Muhalhil
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
