- id: diwan-al-tirimmah
  name:
    ar: ديوان الطرماح
    en: Diwan al-Tirimmah
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0125Tirimmah.Diwan
  sources:
    - work: openiti
      at: 0125Tirimmah.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
