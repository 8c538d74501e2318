- id: diwan-farrukhi
  name:
    ar: ديوان فرخي
    en: Diwan Farrukhi
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
