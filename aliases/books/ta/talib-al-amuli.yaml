- id: diwan-talib-al-amuli
  name:
    ar: ديوان طالب الآملي
    en: Diwan Talib al-Amuli
  language: fa
  genres:
    - poetry
  prominence: 1
  review:
    status: model-labelled
