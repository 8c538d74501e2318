- id: diwan-fasih-ahmad-dadah
  name:
    ar: ديوان فصيح أحمد دده
    en: Diwan Fasih Ahmad Dadah
    translit: Dīwān Faṣīḥ Aḥmad Dadah
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: fasih-ahmed-dede
      for:
        - name
        - author
  review:
    status: model-labelled
