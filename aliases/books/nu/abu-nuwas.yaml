- id: diwan-abi-nuwas
  name:
    ar: ديوان أبي نواس
    en: Diwan Abi Nuwas
    translit: Dīwān Abī Nuwās
  genres:
    - poetry
  prominence: 4
  editions:
    - editor: Ewald Wagner and Gregor Schoeler
  ids:
    openiti: 0198AbuNuwasShacir.Diwan
  sources:
    - work: hadiyya
      at: 1/265
      for:
        - author
    - work: kahhala
      at: 3/300
      for:
        - author
  review:
    status: model-labelled
