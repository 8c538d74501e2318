- id: muntakhab-al-tawarikh
  name:
    ar: منتخب التواريخ
    en: Muntakhab al-Tawarikh
  language: fa
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
