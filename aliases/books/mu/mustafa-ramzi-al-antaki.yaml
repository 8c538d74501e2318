- id: ghunyat-al-arib
  name:
    ar: غنية الأريب عن شروح مغني اللبيب
    en: Ghunyat al-Arib an Shuruh Mughni al-Labib
    translit: Ghunyat al-arīb ʻan shurūḥ Mughnī al-labīb
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - mughni-al-labib
  sources:
    - work: hadiyya
      at: 2/442
      for:
        - author
    - work: kahhala
      at: 12/252
      for:
        - author
    - work: tdv
      at: mustafa-remzi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: naqd-al-lisan-wa-iqd-al-hisan-fi-asma-al-muarrabat
  name:
    ar: نقد اللسان وعقد الحسان في أسماء المعربات
    en: Naqd al-Lisan wa-Iqd al-Hisan fi Asma al-Mu'arrabat
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 12/252
      for:
        - name
        - author
    - work: hadiyya
      at: 2/442
      for:
        - name
        - author
  review:
    status: model-labelled
