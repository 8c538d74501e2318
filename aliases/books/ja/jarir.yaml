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
  sources:
    - work: hadiyya
      at: 1/251
      for:
        - author
    - work: kahhala
      at: 3/129
      for:
        - author
    - work: fihrist
      at: work_20789
      for:
        - author
  review:
    status: model-labelled
