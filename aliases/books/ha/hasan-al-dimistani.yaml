- id: intikhab-al-jayyid-min-tanbihat-al-sayyid
  name:
    ar: انتخاب الجيد من تنبيهات السيد
    en: Intikhab al-Jayyid min Tanbihat al-Sayyid
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 3/286
      for:
        - name
        - author
  review:
    status: model-labelled
