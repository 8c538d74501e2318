- id: diwan-muawiya-ibn-abi-sufyan
  name:
    ar: ديوان معاوية بن أبي سفيان
    en: Diwan Mu'awiya ibn Abi Sufyan
  genres:
    - poetry
  prominence: 1
  editions:
    - shamela: 149482
  ids:
    openiti: 0060MucawiyaIbnAbiSufyan.Diwan
  review:
    status: model-labelled
