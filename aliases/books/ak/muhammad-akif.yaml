- id: safahat-muhammad-akif
  name:
    ar: صفحات
    en: Safahat
  language: tr
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
