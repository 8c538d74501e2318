- id: al-mudhakkar-wa-al-muannath-abu-al-husayn-al-tustari-al-katib
  name:
    ar: المذكر والمؤنث
    en: al-Mudhakkar wa-l-Mu'annath
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 99
  ids:
    openiti: 0361IbnIbrahimTustari.MudhakkarWaMuannath
  review:
    status: model-labelled
