- id: diwan-al-zarif
  name:
    ar: ديوان الظريف
    en: Diwan al-Zarif
    translit: Dīwān al-Ẓarīf
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0688ShabZarif.Diwan
  sources:
    - work: tdv
      at: tilimsani-sabbuzzarif
      for:
        - name
        - author
    - work: openiti
      at: 0688ShabZarif.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
