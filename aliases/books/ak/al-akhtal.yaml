- id: diwan-al-akhtal
  name:
    ar: ديوان الأخطل
    en: Diwan al-Akhtal
    translit: Dīwān al-Akhṭal
  genres:
    - poetry
  prominence: 3
  ids:
    openiti: 0090AkhtalShacir.Diwan
  review:
    status: model-labelled
