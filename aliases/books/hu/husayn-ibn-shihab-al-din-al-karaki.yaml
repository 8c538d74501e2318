- id: kanz-al-laali
  name:
    ar: كنز اللآلي
    en: Kanz al-La'ali
    translit: Kanz al-laʼālī
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/323
      for:
        - author
    - work: idah
      at: 2/387
      for:
        - name
        - author
    - work: kahhala
      at: 4/12
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-al-abrar-husayn-ibn-shihab-al-din-al-karaki
  name:
    ar: هداية الأبرار لحسين بن شهاب الدين الكركي
    en: Hidayat al-Abrar li-Husayn ibn Shihab al-Din al-Karaki
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 4/12
      for:
        - name
        - author
    - work: idah
      at: 2/718
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-salasil-wa-l-aghlal
  name:
    ar: السلاسل والأغلال
    en: al-Salasil wa-l-Aghlal
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/323
      for:
        - name
        - author
    - work: idah
      at: 2/20
      for:
        - name
        - author
  review:
    status: model-labelled
