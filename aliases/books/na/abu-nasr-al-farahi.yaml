- id: nisab-al-sibyan
  name:
    ar: نصاب الصبيان
    en: Nisab al-Sibyan
  language: fa
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: kashf
      at: 2/1954
      for:
        - name
        - author
    - work: hadiyya
      at: 2/429
      for:
        - name
        - author
  review:
    status: model-labelled
