- id: al-masalik-wa-al-mamalik-li-jafar-ibn-ahmad-al-marwazi
  name:
    ar: المسالك والممالك لجعفر بن أحمد المروزي
    en: al-Masalik wa-l-Mamalik li-Ja'far ibn Ahmad al-Marwazi
    translit: al-Masālik wa-al-mamālik li-Jaʻfar ibn Aḥmad al-Marwazī
  genres:
    - geography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/252
      for:
        - name
        - author
    - work: kahhala
      at: 3/133
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-balagha-wa-l-khataba-jafar-ibn-ahmad-al-marwazi
  name:
    ar: البلاغة والخطابة لجعفر بن أحمد المروزي
    en: al-Balagha wa-l-Khataba li-Ja'far ibn Ahmad al-Marwazi
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 3/133
      for:
        - name
        - author
    - work: hadiyya
      at: 1/252
      for:
        - name
        - author
  review:
    status: model-labelled
