- id: diwan-masud-sad-salman
  name:
    ar: ديوان مسعود سعد سلمان
    en: Diwan Mas'ud Sa'd Salman
    translit: Dīwān Masʻūd Saʻd Salmān
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20630
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
