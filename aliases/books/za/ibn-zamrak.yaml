- id: diwan-ibn-zamrak
  name:
    ar: ديوان ابن زمرك
    en: Diwan Ibn Zamrak
    translit: Dīwān Ibn Zamrak
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0795IbnZumruq.Diwan
  sources:
    - work: openiti
      at: 0795IbnZumruq.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
