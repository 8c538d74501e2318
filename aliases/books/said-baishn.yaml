- id: bushra-al-karim
  name:
    ar: بشرى الكريم بشرح مسائل التعليم
    en: Bushra al-Karim
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - بشرى الكريم
  editions:
    - shamela: 26535
  relations:
    commentary-on:
      - al-muqaddima-al-hadramiyya
  review:
    status: model-labelled
