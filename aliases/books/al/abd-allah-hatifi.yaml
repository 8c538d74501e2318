- id: timurnama-abd-allah-hatifi
  name:
    ar: تيمورنامه
    en: Timurnama
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
