- id: diwan-ahmad-ibn-musharraf
  name:
    ar: ديوان أحمد بن مشرف
    en: Diwan Ahmad ibn Musharraf
    translit: Dīwān Aḥmad ibn Musharraf
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1285IbnMushrifShacir.Diwan
  sources:
    - work: openiti
      at: 1285IbnMushrifShacir.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
