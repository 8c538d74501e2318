- id: abwab-al-jinan
  name:
    ar: أبواب الجنان
    en: Abwab al-Jinan
  language: fa
  genres:
    - piety
  prominence: 2
  sources:
    - work: kahhala
      at: 4/125
      for:
        - name
        - author
    - work: fihrist
      at: work_1299
      for:
        - name
        - author
  review:
    status: model-labelled
