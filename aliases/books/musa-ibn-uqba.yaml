- id: maghazi-musa-ibn-uqba
  name:
    ar: مغازي موسى بن عقبة
    en: Maghazi Musa ibn Uqba
  genres:
    - sira
  prominence: 3
  aliases:
    short-title:
      - المغازي
  review:
    status: model-labelled

- id: ahadith-muntakhaba-min-maghazi-musa-ibn-uqba
  name:
    ar: أحاديث منتخبة من مغازي موسى بن عقبة
    en: Ahadith Muntakhaba min Maghazi Musa ibn Uqba
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 1342
  relations:
    selection-from:
      - maghazi-musa-ibn-uqba
  review:
    status: model-labelled
