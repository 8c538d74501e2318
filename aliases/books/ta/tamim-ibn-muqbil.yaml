- id: diwan-tamim-ibn-muqbil
  name:
    ar: ديوان تميم بن مقبل
    en: Diwan Tamim ibn Muqbil
    translit: Dīwān Tamīm ibn Muqbil
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0037IbnMuqbil.Diwan
  sources:
    - work: openiti
      at: 0037IbnMuqbil.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
