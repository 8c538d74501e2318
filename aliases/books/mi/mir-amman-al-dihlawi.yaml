- id: bagh-wa-bahar
  name:
    ar: باغ وبهار
    en: Bagh wa-Bahar
  language: ur
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - Tales of the Four Darweshes
    english-gloss:
      - The Tale of the Four Dervishes
  review:
    status: model-labelled
