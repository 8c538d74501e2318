- id: jam-i-jam
  name:
    ar: جام جم
    en: Jam-i Jam
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
