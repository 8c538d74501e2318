- id: nasamat-al-awraq
  name:
    ar: نسمات الأوراق
    en: Nasamat al-Awraq
    translit: Nasamāt al-awrāq
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/358
      for:
        - name
        - author
    - work: kahhala
      at: 4/128
      for:
        - name
        - author
  review:
    status: model-labelled
