- id: ma-la-yasa-al-tabib-jahluh
  name:
    ar: ما لا يسع الطبيب جهله
    en: Ma La Yasa al-Tabib Jahluh
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kahhala
      at: 13/274
      for:
        - author
  review:
    status: model-labelled
