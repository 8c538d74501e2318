- id: fatawa-al-dinari
  name:
    ar: فتاوى الديناري
    en: Fatawa al-Dinari
  language: fa
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: kahhala
      at: 6/7
      for:
        - name
        - author
    - work: hadiyya
      at: 1/609
      for:
        - name
        - author
    - work: kashf
      at: 2/1223
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
