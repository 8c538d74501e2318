- id: budd-al-arif
  name:
    ar: بد العارف
    en: Budd al-Arif
  genres:
    - philosophy
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/503
      for:
        - name
        - author
    - work: kahhala
      at: 5/90
      for:
        - name
        - author
  review:
    status: model-labelled
