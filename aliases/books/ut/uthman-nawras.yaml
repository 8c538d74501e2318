- id: diwan-uthman-nawras
  name:
    ar: ديوان عثمان نورس
    en: Diwan Uthman Nawras
    translit: Dīwān ʻUthmān Nawras
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: nevres-osman
      for:
        - name
        - author
  review:
    status: model-labelled
