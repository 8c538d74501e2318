- id: maghazi-musa-ibn-uqba
  name:
    ar: مغازي موسى بن عقبة
    en: Maghazi Musa ibn Uqba
    translit: Maghāzī Mūsá ibn ʻUqbah
  genres:
    - sira
  prominence: 3
  aliases:
    short-title:
      - المغازي
  sources:
    - work: hadiyya
      at: 2/477
      for:
        - author
  review:
    status: model-labelled
