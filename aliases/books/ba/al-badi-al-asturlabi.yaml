- id: durrat-al-taj-min-shir-ibn-al-hajjaj
  name:
    ar: درة التاج من شعر ابن الحجاج
    en: Durrat al-Taj min Shi'r Ibn al-Hajjaj
    translit: Durrat al-tāj min shiʻr Ibn al-Ḥajjāj
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 1/739
      for:
        - name
        - author
    - work: hadiyya
      at: 2/505
      for:
        - author
      says:
        name: درة التاج في شعر ابن الحجاج
    - work: kahhala
      at: 13/137
      for:
        - author
      says:
        name: درة التاج من شعر أبي حجاج
    - work: tdv
      at: bedi-el-usturlabi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-murib-al-mahmudi
  name:
    ar: المعرب المحمودي
    en: al-Mu'rib al-Mahmudi
    translit: al-Muʻrib al-Maḥmūdī
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: bedi-el-usturlabi
      for:
        - name
        - author
  review:
    status: model-labelled
