- id: kanz-al-fawaid
  name:
    ar: كنز الفوائد
    en: Kanz al-Fawa'id
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
