- id: bushra-al-karim
  name:
    ar: بشرى الكريم بشرح مسائل التعليم
    en: Bushra al-Karim
    translit: Bushrá al-karīm bi-sharḥ Masāʼil al-taʻlīm
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - بشرى الكريم
  editions:
    - shamela: 26535
      publisher: دار المنهاج
      place: جدة
      year: 1425/2004
  relations:
    commentary-on:
      - al-muqaddima-al-hadramiyya
  ids:
    openiti: 1270IbnMuhammadDawcaniHadrami.SharhMuqaddimaHadramiyya
  sources:
    - work: shamela
      at: "26535"
      for:
        - author
  review:
    status: model-labelled
