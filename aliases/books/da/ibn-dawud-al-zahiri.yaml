- id: al-zahra-ibn-dawud
  name:
    ar: الزهرة
    en: al-Zahra
  genres:
    - literature
    - poetry
  prominence: 2
  aliases:
    english-gloss:
      - The Book of the Flower
  editions:
    - shamela: 738
  ids:
    openiti: 0297IbnDawudZahiri.Zahra
  review:
    status: model-labelled
