- id: fadail-al-ramy
  name:
    ar: فضائل الرمي
    en: Fada'il al-Ramy
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10269
  ids:
    openiti: 0429IbnIbrahimSarakhsiQarrab.FadailRamy
  review:
    status: model-labelled
