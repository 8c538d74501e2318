- id: al-islam-wa-al-dustur
  name:
    ar: الإسلام والدستور
    en: al-Islam wa-l-Dustur
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 31485
  review:
    status: model-labelled
