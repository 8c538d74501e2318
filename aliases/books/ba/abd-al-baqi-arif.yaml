- id: al-marifa-wa-al-nakira
  name:
    ar: المعرفة والنكرة
    en: al-Ma'rifa wa-l-Nakira
    translit: al-Maʻrifah wa-al-nakirah
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/496
      for:
        - name
        - author
    - work: tdv
      at: abdulbaki-arif-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
