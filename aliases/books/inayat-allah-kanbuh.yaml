- id: bahar-i-danish
  name:
    ar: بهار دانش
    en: Bahar-i Danish
  language: fa
  genres:
    - literature
  prominence: 2
  review:
    status: model-labelled
