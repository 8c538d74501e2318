- id: al-hadi-fi-al-qiraat-al-sab
  name:
    ar: الهادي في القراءات السبع
    en: al-Hadi fi al-Qira'at al-Sab
    translit: al-Hādī fī al-qirāʼāt al-sabʻ
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/2027
      for:
        - name
        - author
    - work: hadiyya
      at: 2/63
      for:
        - name
        - author
    - work: kahhala
      at: 10/41
      for:
        - name
        - author
  review:
    status: model-labelled
