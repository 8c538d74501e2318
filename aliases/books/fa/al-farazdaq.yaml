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
  sources:
    - work: kahhala
      at: 13/152
      for:
        - author
    - work: fihrist
      at: work_20787
      for:
        - author
  review:
    status: model-labelled
