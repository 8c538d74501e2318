- id: al-iman-ibn-abi-umar-al-adani
  name:
    ar: الإيمان
    en: al-Iman
  genres:
    - creed
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13006
  ids:
    openiti: 0243IbnYahyaCadani.Iman
  review:
    status: model-labelled
