- id: intikhab-al-fuqaha
  name:
    ar: انتخاب الفقهاء
    en: Intikhab al-Fuqaha
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 12/254
      for:
        - name
        - author
    - work: hadiyya
      at: 2/458
      for:
        - name
        - author
  review:
    status: model-labelled
