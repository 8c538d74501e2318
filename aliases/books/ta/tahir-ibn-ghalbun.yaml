- id: al-tadhkira-fi-al-qiraat-al-thaman
  name:
    ar: التذكرة في القراءات الثمان
    en: al-Tadhkira fi al-Qira'at al-Thaman
    translit: al-Tadhkirah fī al-qirāʼāt al-thamān
  genres:
    - recitation
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/429
      for:
        - name
        - author
    - work: kahhala
      at: 5/37
      for:
        - name
        - author
    - work: tdv
      at: ibn-galbun-ebul-hasan
      for:
        - name
        - author
  review:
    status: model-labelled
