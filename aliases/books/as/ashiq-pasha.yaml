- id: gharibnama-ashiq-pasha
  name:
    ar: غريب نامه
    en: Gharibnama
  language: tr
  genres:
    - poetry
    - sufism
  prominence: 2
  review:
    status: model-labelled
