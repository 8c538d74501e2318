- id: diwan-ibn-zaydun
  name:
    ar: ديوان ابن زيدون
    en: Diwan Ibn Zaydun
    translit: Dīwān Ibn Zaydūn
  genres:
    - poetry
  prominence: 3
  ids:
    openiti: 0463IbnZaydun.Diwan
  sources:
    - work: kahhala
      at: 1/284
      for:
        - author
  review:
    status: model-labelled
