- id: diwan-jarir
  name:
    ar: ديوان جرير
    en: Diwan Jarir
    translit: Dīwān Jarīr
  genres:
    - poetry
  prominence: 3
  editions:
    - shamela: 133412
  ids:
    openiti: 0110JarirShacir.Diwan
  review:
    status: model-labelled
