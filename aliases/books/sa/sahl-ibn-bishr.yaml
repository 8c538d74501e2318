- id: al-haya-wa-ilm-al-hisab
  name:
    ar: الهيئة وعلم الحساب
    en: al-Hay'a wa-Ilm al-Hisab
    translit: al-Hayʼah wa-ʻilm al-ḥisāb
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/412
      for:
        - name
        - author
    - work: kahhala
      at: 4/283
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jabr-wa-l-muqabala-sahl-ibn-bishr
  name:
    ar: الجبر والمقابلة لسهل بن بشر
    en: al-Jabr wa-l-Muqabala li-Sahl ibn Bishr
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 4/283
      for:
        - name
        - author
    - work: hadiyya
      at: 1/412
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mafatih-al-qada
  name:
    ar: مفاتيح القضاء
    en: Mafatih al-Qada
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/412
      for:
        - name
        - author
    - work: kashf
      at: 2/1757
      for:
        - name
        - author
  review:
    status: model-labelled
