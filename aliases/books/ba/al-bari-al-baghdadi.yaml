- id: al-shams-al-munira
  name:
    ar: الشمس المنيرة في القراءات السبعة الشهيرة
    en: al-Shams al-Munira fi al-Qira'at al-Sab'a al-Shahira
    translit: al-Shams al-munīrah fī al-qirāʼāt al-sabʻah al-shahīrah
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/1062
      for:
        - name
        - author
    - work: hadiyya
      at: 1/312
      for:
        - name
        - author
    - work: kahhala
      at: 4/54
      for:
        - name
        - author
  review:
    status: model-labelled
