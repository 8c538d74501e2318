- id: nuzhat-al-majalis
  name:
    ar: نزهة المجالس ومنتخب النفائس
    en: Nuzhat al-Majalis
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - نزهة المجالس
  editions:
    - shamela: 28168
  ids:
    openiti: 0894CabdRahmanSaffuri.NuzhatMajalis
  review:
    status: model-labelled
