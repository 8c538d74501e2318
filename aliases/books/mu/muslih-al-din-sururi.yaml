- id: bahr-al-maarif
  name:
    ar: بحر المعارف
    en: Bahr al-Ma'arif
  language: tr
  genres:
    - prosody
    - rhetoric
  prominence: 1
  review:
    status: model-labelled
