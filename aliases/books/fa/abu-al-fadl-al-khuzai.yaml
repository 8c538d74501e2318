- id: al-muntaha-fi-al-qiraat-al-ashr
  name:
    ar: المنتهى في القراءات العشر
    en: al-Muntaha fi al-Qira'at al-Ashr
    translit: al-Muntahá fī al-qirāʼāt al-ʻashr
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/1858
      for:
        - name
        - author
    - work: hadiyya
      at: 2/60
      for:
        - name
        - author
    - work: kahhala
      at: 9/153
      for:
        - name
        - author
  review:
    status: model-labelled
