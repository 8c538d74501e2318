- id: diwan-al-farazdaq
  name:
    ar: ديوان الفرزدق
    en: Diwan al-Farazdaq
    translit: Dīwān al-Farazdaq
  genres:
    - poetry
  prominence: 3
  ids:
    openiti: 0110Farazdaq.Diwan
  review:
    status: model-labelled
