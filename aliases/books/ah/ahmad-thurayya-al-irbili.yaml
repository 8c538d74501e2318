- id: sanihat-al-rahman
  name:
    ar: سانحات الرحمن في مسألة خلق العالم
    en: Sanihat al-Rahman fi Mas'alat Khalq al-Alam
    translit: Sāniḥāt al-Raḥmān fī masʼalat khalq al-ʻālam
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/195
      for:
        - name
        - author
    - work: idah
      at: 2/1
      for:
        - author
    - work: kahhala
      at: 1/177
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawda-al-ulya-fi-sharh-nazm-asma-allah-al-husna
  name:
    ar: الروضة العليا في شرح نظم أسماء الله الحسنى
    en: al-Rawda al-Ulya fi Sharh Nazm Asma Allah al-Husna
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 1/177
      for:
        - name
        - author
    - work: hadiyya
      at: 1/195
      for:
        - author
      says:
        name: الروضة العليا في شرح نظم أسماء الحسنى
    - work: idah
      at: 1/589
      for:
        - author
  review:
    status: model-labelled
