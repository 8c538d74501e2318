- id: diwan-sabuhi-ahmad-dadah
  name:
    ar: ديوان صبوحي أحمد دده
    en: Diwan Sabuhi Ahmad Dadah
    translit: Dīwān Ṣabūḥī Aḥmad Dadah
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: sabuhi
      for:
        - name
        - author
  review:
    status: model-labelled
