- id: al-mughni-fi-tadbir-al-amrad
  name:
    ar: المغني في تدبير الأمراض
    en: al-Mughni fi Tadbir al-Amrad
  genres:
    - medicine
  prominence: 2
  review:
    status: model-labelled
