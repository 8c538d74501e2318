- id: diwan-ibn-hani
  name:
    ar: ديوان ابن هانئ الأندلسي
    en: Diwan Ibn Hani al-Andalusi
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
