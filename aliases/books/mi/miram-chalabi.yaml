- id: dustur-al-amal-wa-tashih-al-jadwal
  name:
    ar: دستور العمل وتصحيح الجدول
    en: Dustur al-Amal wa-Tashih al-Jadwal
    translit: Dustūr al-ʻamal wa-taṣḥīḥ al-jadwal
  language: fa
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: mirim-celebi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-fathiyya-fi-ilm-al-haya
  name:
    ar: شرح الفتحية في علم الهيئة
    en: Sharh al-Fathiyya fi Ilm al-Hay'a
    translit: Sharḥ al-Fatḥīyah fī ʻilm al-hayʼah
  genres:
    - exact-sciences
  prominence: 2
  relations:
    commentary-on:
      - al-risala-al-fathiyya
  sources:
    - work: tdv
      at: mirim-celebi
      for:
        - name
        - author
  review:
    status: model-labelled
