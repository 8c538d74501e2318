- id: hall-al-iqal
  name:
    ar: حل العقال
    en: Hall al-Iqal
    translit: Ḥall al-ʻiqāl
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/478
      for:
        - name
        - author
    - work: idah
      at: 1/417
      for:
        - name
        - author
    - work: kahhala
      at: 6/115
      for:
        - name
        - author
  review:
    status: model-labelled
