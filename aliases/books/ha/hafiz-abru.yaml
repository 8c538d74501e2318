- id: zubdat-al-tawarikh
  name:
    ar: زبدة التواريخ
    en: Zubdat al-Tawarikh
  language: fa
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
