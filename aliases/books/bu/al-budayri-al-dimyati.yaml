- id: al-jawahir-al-ghawali
  name:
    ar: الجواهر الغوالي في ذكر الأسانيد العوالي
    en: al-Jawahir al-Ghawali
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 10632
  ids:
    openiti: 1140IbnMuhammadDimyatiShafici.JawahirGhawali
  sources:
    - work: kahhala
      at: 11/264
      for:
        - author
  review:
    status: model-labelled

- id: al-mishkat-al-fathiyya
  name:
    ar: المشكاة الفتحية على الشمعة المضية
    en: al-Mishkat al-Fathiyya ala al-Sham'a al-Mudiyya
    translit: al-Mishkāh al-fatḥīyah ʻalá al-Shamʻah al-muḍīyah
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-shama-al-mudiyya-fi-ilm-al-arabiyya
  sources:
    - work: hadiyya
      at: 2/319
      for:
        - name
        - author
    - work: kahhala
      at: 11/264
      for:
        - name
        - author
    - work: zirikli
      at: البديري
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-ummal
  name:
    ar: إرشاد العمال إلى ما ينبغي في يوم عاشوراء وغيره من الأعمال
    en: Irshad al-Ummal ila Ma Yanbaghi fi Yawm Ashura wa-Ghayrihi min al-A'mal
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/319
      for:
        - name
        - author
    - work: idah
      at: 1/61
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bulghat-al-murad
  name:
    ar: بلغة المراد في التحذير عن الافتتان بالأموال والأولاد
    en: Bulghat al-Murad fi al-Tahdhir an al-Iftitan bi-l-Amwal wa-l-Awlad
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/319
      for:
        - author
    - work: idah
      at: 1/193
      for:
        - name
        - author
  review:
    status: model-labelled
