- id: ma-la-yasa-al-tabib-jahluh
  name:
    ar: ما لا يسع الطبيب جهله
    en: Ma La Yasa al-Tabib Jahluh
  genres:
    - medicine
  prominence: 2
  review:
    status: model-labelled
