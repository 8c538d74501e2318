- id: al-mughrib-fi-hula-al-maghrib
  name:
    ar: المغرب في حلى المغرب
    en: al-Mughrib fi Hula al-Maghrib
  genres:
    - history
    - literature
  prominence: 3
  editions:
    - shamela: 6633
  review:
    status: model-labelled
