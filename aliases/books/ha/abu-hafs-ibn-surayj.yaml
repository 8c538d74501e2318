- id: tadhkirat-al-alim-wa-al-mutaallim
  name:
    ar: تذكرة العالم والمتعلم
    en: Tadhkirat al-Alim wa-l-Muta'allim
    translit: Tadhkirat al-ʻālim wa-al-mutaʻallim
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/781
      for:
        - name
        - author
    - work: kahhala
      at: 7/275
      for:
        - name
        - author
  review:
    status: model-labelled
