- id: bagh-wa-bahar
  name:
    ar: باغ وبهار
    en: Bagh wa-Bahar
  language: ur
  genres:
    - literature
  prominence: 2
  review:
    status: model-labelled
