- id: durus-fi-sharh-al-bayquniyya
  name:
    ar: دروس في شرح البيقونية
    en: Durus fi Sharh al-Bayquniyya
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 95663
  relations:
    commentary-on:
      - al-bayquniyya
  review:
    status: model-labelled
