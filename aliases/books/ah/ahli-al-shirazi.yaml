- id: sihr-i-halal
  name:
    ar: سحر حلال
    en: Sihr-i Halal
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
