- id: diwan-al-akhtal
  name:
    ar: ديوان الأخطل
    en: Diwan al-Akhtal
  genres:
    - poetry
  prominence: 3
  review:
    status: model-labelled
