- id: al-murshid-fi-al-qiraat-al-sab
  name:
    ar: المرشد في القراءات السبع
    en: al-Murshid fi al-Qira'at al-Sab
    translit: al-Murshid fī al-qirāʼāt al-sabʻ
  genres:
    - recitation
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/629
      for:
        - name
        - author
    - work: tdv
      at: ibn-galbun-ebut-tayyib
      for:
        - name
        - author
  review:
    status: model-labelled
