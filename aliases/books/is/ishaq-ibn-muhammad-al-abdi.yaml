- id: al-ihtiras-min-nar-al-nibras
  name:
    ar: الاحتراس من نار النبراس
    en: al-Ihtiras min Nar al-Nibras
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 2/237
      for:
        - name
        - author
    - work: hadiyya
      at: 1/201
      for:
        - author
  review:
    status: model-labelled
