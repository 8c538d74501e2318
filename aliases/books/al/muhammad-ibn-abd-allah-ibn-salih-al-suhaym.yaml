- id: al-islam-usuluhu-wa-mabadiuhu
  name:
    ar: الإسلام أصوله ومبادئه
    en: al-Islam Usuluhu wa-Mabadi'uhu
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 12624
  review:
    status: model-labelled
