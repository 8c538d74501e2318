- id: hadiqat-al-ward
  name:
    ar: حديقة الورد
    en: Hadiqat al-Ward
  genres:
    - poetry
  prominence: 1
  review:
    status: model-labelled
