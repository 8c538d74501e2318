- id: lubb-al-tawarikh
  name:
    ar: لب التواريخ
    en: Lubb al-Tawarikh
  language: fa
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
