- id: al-majisti
  name:
    ar: المجسطي
    en: al-Majisti
    translit: al-Majisṭī
  language: grc
  genres:
    - exact-sciences
  prominence: 3
  aliases:
    english-title:
      - Almagest
  translations:
    - language: fr
      title: Almageste
    - language: ru
      title: Альмагест
  review:
    status: model-labelled

- id: al-maqalat-al-arba
  name:
    ar: المقالات الأربع
    en: al-Maqalat al-Arba
  language: grc
  genres:
    - other-sciences
  prominence: 2
  aliases:
    english-title:
      - Tetrabiblos
  sources:
    - work: kashf
      at: 2/1781
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-iqtisas-li-batlaymus
  name:
    ar: كتاب الاقتصاص لبطليموس
    en: Kitab al-Iqtisas li-Batlaymus
    translit: Kitāb al-Iqtiṣāṣ li-Baṭlaymūs
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: batlamyus
      for:
        - name
        - author
  review:
    status: model-labelled
