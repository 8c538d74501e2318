- id: masari-al-ushshaq
  name:
    ar: مصارع العشاق
    en: Masari al-Ushshaq
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 26549
      publisher: دار صادر
  ids:
    openiti: 0500IbnAhmadSarrajBaghdadi.MasaricCushshaq
  review:
    status: model-labelled
