- id: humay-wa-humayun
  name:
    ar: هماي وهمايون
    en: Humay wa-Humayun
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/152
      for:
        - name
        - author
    - work: fihrist
      at: work_9474
      for:
        - name
        - author
  review:
    status: model-labelled
