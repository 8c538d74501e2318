- id: tadhkirah-i-baghistan
  name:
    ar: تذكره باغستان
    en: Tadhkirah-i Baghistan
    translit: Tadhkirah-i Bāghistān
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: imamuddin-er-riyazi
      for:
        - name
        - author
  review:
    status: model-labelled
