- id: diwan-mazhar-jan-i-janan
  name:
    ar: ديوان مظهر جان جانان
    en: Diwan Mazhar Jan-i Janan
    translit: Dīwān Maẓhar Jān-i Jānān
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20627
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
