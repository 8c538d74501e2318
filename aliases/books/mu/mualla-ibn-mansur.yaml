- id: al-nawadir-mualla-ibn-mansur
  name:
    ar: النوادر
    en: al-Nawadir
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 30168
  review:
    status: model-labelled
