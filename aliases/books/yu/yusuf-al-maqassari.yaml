- id: zubdat-al-asrar
  name:
    ar: زبدة الأسرار
    en: Zubdat al-Asrar
  genres:
    - sufism
  prominence: 1
  review:
    status: model-labelled
