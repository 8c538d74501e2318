- id: nisab-al-sibyan
  name:
    ar: نصاب الصبيان
    en: Nisab al-Sibyan
  language: fa
  genres:
    - dictionaries
  prominence: 2
  review:
    status: model-labelled
