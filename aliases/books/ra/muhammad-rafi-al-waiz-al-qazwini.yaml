- id: abwab-al-jinan
  name:
    ar: أبواب الجنان
    en: Abwab al-Jinan
  language: fa
  genres:
    - piety
  prominence: 2
  review:
    status: model-labelled
