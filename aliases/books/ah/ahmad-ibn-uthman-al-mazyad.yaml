- id: tazim-allah-taammulat-wa-qasaid
  name:
    ar: "تعظيم الله: تأملات وقصائد"
    en: Ta'zim Allah Ta'ammulat wa-Qasa'id
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 17070
  review:
    status: model-labelled
