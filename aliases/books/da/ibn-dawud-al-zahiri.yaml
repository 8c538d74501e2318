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
  sources:
    - work: kashf
      at: 2/1423
      for:
        - name
        - author
  review:
    status: model-labelled
