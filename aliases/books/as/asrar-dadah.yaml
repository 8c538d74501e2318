- id: diwan-asrar-dadah
  name:
    ar: ديوان أسرار دده
    en: Diwan Asrar Dadah
    translit: Dīwān Asrār Dadah
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: esrar-dede
      for:
        - name
        - author
  review:
    status: model-labelled
