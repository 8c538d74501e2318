- id: diwan-yusuf-haqiqi
  name:
    ar: ديوان يوسف حقيقي
    en: Diwan Yusuf Haqiqi
    translit: Dīwān Yūsuf Ḥaqīqī
  language: ota
  genres:
    - poetry
  prominence: 1
  sources:
    - work: tdv
      at: yusuf-hakiki
      for:
        - name
        - author
  review:
    status: model-labelled
