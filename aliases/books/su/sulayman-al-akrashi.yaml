- id: hazirat-al-itinas
  name:
    ar: حظيرة الائتناس في مسلسلات سليمان بن طه بن عباس
    en: Hazirat al-I'tinas fi Musalsalat Sulayman ibn Taha ibn Abbas
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 4/265
      for:
        - name
        - author
    - work: hadiyya
      at: 1/404
      for:
        - name
        - author
    - work: idah
      at: 1/408
      for:
        - name
        - author
  review:
    status: model-labelled
