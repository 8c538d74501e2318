- id: budd-al-arif
  name:
    ar: بد العارف
    en: Budd al-Arif
  genres:
    - philosophy
    - sufism
  prominence: 2
  review:
    status: model-labelled
