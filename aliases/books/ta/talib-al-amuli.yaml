- id: diwan-talib-al-amuli
  name:
    ar: ديوان طالب الآملي
    en: Diwan Talib al-Amuli
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/475
      for:
        - author
  review:
    status: model-labelled
