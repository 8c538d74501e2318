- id: diwan-haysa-baysa
  name:
    ar: ديوان حيص بيص
    en: Diwan Haysa Baysa
    translit: Dīwān Ḥayṣa Bayṣa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: haysa-beysa
      for:
        - name
        - author
  review:
    status: model-labelled
