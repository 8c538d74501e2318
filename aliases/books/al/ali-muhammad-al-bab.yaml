- id: al-bayan-al-farisi
  name:
    ar: البيان الفارسي
    en: al-Bayan al-Farisi
  language: fa
  genres:
    - sects
  prominence: 2
  review:
    status: model-labelled

- id: qayyum-al-asma
  name:
    ar: قيوم الأسماء
    en: Qayyum al-Asma
  genres:
    - sects
  prominence: 2
  review:
    status: model-labelled
