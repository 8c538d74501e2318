- id: farhad-wa-shirin
  name:
    ar: فرهاد وشيرين
    en: Farhad wa-Shirin
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
