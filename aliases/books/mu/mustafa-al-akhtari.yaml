- id: akhtari-yi-kabir
  name:
    ar: أختري كبير
    en: Akhtari-yi Kabir
  language: ota
  genres:
    - dictionaries
  prominence: 2
  review:
    status: model-labelled
