- id: ma-tarahu-al-uyun
  name:
    ar: ما تراه العيون
    en: Ma Tarahu al-Uyun
    translit: Mā tarāhu al-ʻuyūn
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1339MuhammadTaymur.MaTarahuCuyun
  sources:
    - work: kahhala
      at: 8/233
      for:
        - name
        - author
    - work: openiti
      at: 1339MuhammadTaymur.MaTarahuCuyun
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-usfur-fi-al-qafas
  name:
    ar: العصفور في القفص
    en: al-Usfur fi al-Qafas
    translit: al-ʻUṣfūr fī al-qafaṣ
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1339MuhammadTaymur.CusfurFiQafas
  sources:
    - work: kahhala
      at: 8/233
      for:
        - name
        - author
    - work: openiti
      at: 1339MuhammadTaymur.CusfurFiQafas
      for:
        - name
        - author
  review:
    status: model-labelled

- id: abd-al-sattar-afandi-muhammad-taymur
  name:
    ar: عبد الستار أفندي لمحمد تيمور
    en: Abd al-Sattar Afandi li-Muhammad Taymur
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1339MuhammadTaymur.CabdSattarAffandi
  sources:
    - work: openiti
      at: 1339MuhammadTaymur.CabdSattarAffandi
      for:
        - name
        - author
  review:
    status: model-labelled
