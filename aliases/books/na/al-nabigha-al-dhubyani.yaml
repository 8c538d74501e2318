- id: diwan-al-nabigha-al-dhubyani
  name:
    ar: ديوان النابغة الذبياني
    en: Diwan al-Nabigha al-Dhubyani
    translit: Dīwān al-Nābighah al-Dhubyānī
  genres:
    - poetry
  prominence: 3
  aliases:
    short-title:
      - ديوان النابغة
  review:
    status: model-labelled
