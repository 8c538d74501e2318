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

- id: tadhkirah-i-shuara-yi-mawlaviyyah
  name:
    ar: تذكره شعراي مولويه
    en: Tadhkirah-i Shu'ara-yi Mawlaviyyah
    translit: Tadhkirah-i shuʻarā-yi Mawlavīyah
  language: ota
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: esrar-dede
      for:
        - name
        - author
  review:
    status: model-labelled
