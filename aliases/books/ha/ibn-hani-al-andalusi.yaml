- id: diwan-ibn-hani
  name:
    ar: ديوان ابن هانئ الأندلسي
    en: Diwan Ibn Hani al-Andalusi
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/47
      for:
        - author
  review:
    status: model-labelled
