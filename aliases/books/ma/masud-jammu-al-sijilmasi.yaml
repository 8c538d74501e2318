- id: al-rawda-al-sughra
  name:
    ar: الروضة الصغرى
    en: al-Rawda al-Sughra
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 12/229
      for:
        - name
        - author
    - work: hadiyya
      at: 2/431
      for:
        - name
        - author
  review:
    status: model-labelled
