- id: diwan-ibn-hayyus
  name:
    ar: ديوان ابن حيوس
    en: Diwan Ibn Hayyus
    translit: Dīwān Ibn Ḥayyūs
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0473IbnHayyus.Diwan
  sources:
    - work: openiti
      at: 0473IbnHayyus.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
