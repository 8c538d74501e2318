- id: tadhkirah-i-salim
  name:
    ar: تذكره سالم
    en: Tadhkirah-i Salim
    translit: Tadhkirah-i Sālim
  language: ota
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: salim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-mirza-zadah-salim
  name:
    ar: ديوان ميرزا زاده سالم
    en: Diwan Mirza Zadah Salim
    translit: Dīwān Mīrzā Zādah Sālim
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: salim
      for:
        - name
        - author
  review:
    status: model-labelled
