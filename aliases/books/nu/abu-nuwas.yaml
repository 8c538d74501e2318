- id: diwan-abi-nuwas
  name:
    ar: ديوان أبي نواس
    en: Diwan Abi Nuwas
    translit: Dīwān Abī Nuwās
  genres:
    - poetry
  prominence: 4
  ids:
    openiti: 0198AbuNuwasShacir.Diwan
  review:
    status: model-labelled
