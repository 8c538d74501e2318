- id: diwan-ibn-abi-hasina
  name:
    ar: ديوان ابن أبي حصينة
    en: Diwan Ibn Abi Hasina
  genres:
    - poetry
  prominence: 1
  editions:
    - shamela: 148536
  ids:
    openiti: 0457IbnAbiHasina.Diwan
  sources:
    - work: hadiyya
      at: 1/278
      for:
        - author
    - work: kahhala
      at: 3/237
      for:
        - author
  review:
    status: model-labelled
