- id: al-itba-abu-al-tayyib-al-lughawi
  name:
    ar: الإتباع
    en: al-Itba
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 37469
  ids:
    openiti: 0351AbuTayyibLughawi.Ittibac
  review:
    status: model-labelled
