- id: tadhkirah-i-azizan
  name:
    ar: تذكره عزيزان
    en: Tadhkirah-i Azizan
    translit: Tadhkirah-i ʻazīzān
  language: chg
  genres:
    - biography
  prominence: 2
  sources:
    - work: fihrist
      at: work_23101
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
