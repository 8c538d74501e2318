- id: al-nasikh-wa-al-mansukh
  name:
    ar: الناسخ والمنسوخ
    en: al-Nasikh wa-l-Mansukh
    translit: al-Nāsikh wa-al-mansūkh
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/267
      for:
        - name
        - author
    - work: idah
      at: 2/615
      for:
        - name
        - author
    - work: kahhala
      at: 3/257
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-bisharat-al-hasan-ibn-ali-ibn-faddal
  name:
    ar: كتاب البشارات للحسن بن علي بن فضال
    en: Kitab al-Bisharat li-l-Hasan ibn Ali ibn Faddal
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 3/257
      for:
        - name
        - author
    - work: hadiyya
      at: 1/267
      for:
        - name
        - author
    - work: idah
      at: 2/278
      for:
        - name
        - author
  review:
    status: model-labelled
