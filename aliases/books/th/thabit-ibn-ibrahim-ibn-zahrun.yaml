- id: islah-maqalat-min-kunnash-yuhanna-ibn-sarabiyun
  name:
    ar: إصلاح مقالات من كناش يوحنا بن سرابيون
    en: Islah Maqalat min Kunnash Yuhanna ibn Sarabiyun
    translit: Iṣlāḥ maqālāt min Kunnāsh Yūḥannā ibn Sarābiyūn
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/248
      for:
        - name
        - author
    - work: kahhala
      at: 3/99
      for:
        - name
        - author
  review:
    status: model-labelled
