- id: al-istitaa-wa-l-jabr
  name:
    ar: الاستطاعة والجبر
    en: al-Istita'a wa-l-Jabr
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 4/181
      for:
        - name
        - author
    - work: idah
      at: 2/266
      for:
        - name
        - author
  review:
    status: model-labelled
