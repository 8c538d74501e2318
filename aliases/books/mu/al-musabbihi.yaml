- id: al-talwih-wa-al-tasrih
  name:
    ar: التلويح والتصريح
    en: al-Talwih wa-l-Tasrih
    translit: al-Talwīḥ wa-al-taṣrīḥ
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/482
      for:
        - name
        - author
    - work: hadiyya
      at: 2/64
      for:
        - name
        - author
    - work: kahhala
      at: 10/276
      for:
        - name
        - author
  review:
    status: model-labelled
