- id: al-mujtaba-fi-al-qiraat
  name:
    ar: المجتبى في القراءات
    en: al-Mujtaba fi al-Qira'at
    translit: al-Mujtabá fī al-qirāʼāt
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/499
      for:
        - name
        - author
    - work: idah
      at: 2/430
      for:
        - name
        - author
    - work: kahhala
      at: 5/79
      for:
        - name
        - author
  review:
    status: model-labelled
