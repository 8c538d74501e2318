- id: al-afal-abu-uthman-al-saraqusti
  name:
    ar: الأفعال
    en: al-Af'al
  genres:
    - dictionaries
    - grammar
  prominence: 2
  editions:
    - shamela: 17667
  ids:
    openiti: 0400IbnHaddad.Afcal
  review:
    status: model-labelled
