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
