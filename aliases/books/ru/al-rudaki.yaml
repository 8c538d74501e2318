- id: diwan-al-rudaki
  name:
    ar: ديوان الرودكي
    en: Diwan al-Rudaki
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
