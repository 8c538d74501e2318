- id: al-mujarrad-li-al-lului
  name:
    ar: المجرد للؤلؤي
    en: al-Mujarrad li-l-Lu'lu'i
    translit: al-Mujarrad lil-Luʼluʼī
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: tdv
      at: hasan-b-ziyad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-qadi-al-hasan-ibn-ziyad-al-lului
  name:
    ar: أدب القاضي للحسن بن زياد اللؤلؤي
    en: Adab al-Qadi li-l-Hasan ibn Ziyad al-Lu'lu'i
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/226
      for:
        - name
        - author
    - work: hadiyya
      at: 1/266
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maani-al-iman-al-hasan-ibn-ziyad-al-lului
  name:
    ar: معاني الإيمان للحسن بن زياد اللؤلؤي
    en: Ma'ani al-Iman li-l-Hasan ibn Ziyad al-Lu'lu'i
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 3/226
      for:
        - name
        - author
    - work: hadiyya
      at: 1/266
      for:
        - name
        - author
  review:
    status: model-labelled
