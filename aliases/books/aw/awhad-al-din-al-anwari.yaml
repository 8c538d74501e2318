- id: diwan-al-anwari
  name:
    ar: ديوان الأنوري
    en: Diwan al-Anwari
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
