- id: mahmud-wa-ayaz
  name:
    ar: محمود وأياز
    en: Mahmud wa-Ayaz
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
