- id: nasab-wuld-ismail
  name:
    ar: نسب ولد إسماعيل
    en: Nasab Wuld Isma'il
    translit: Nasab wuld Ismāʻīl
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/502
      for:
        - name
        - author
    - work: kahhala
      at: 13/174
      for:
        - name
        - author
  review:
    status: model-labelled
