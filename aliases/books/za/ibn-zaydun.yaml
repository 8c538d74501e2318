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
  review:
    status: model-labelled
