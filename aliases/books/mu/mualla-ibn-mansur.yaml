- id: al-nawadir-mualla-ibn-mansur
  name:
    ar: النوادر
    en: al-Nawadir
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 30168
  sources:
    - work: kahhala
      at: 12/309
      for:
        - name
        - author
  review:
    status: model-labelled
