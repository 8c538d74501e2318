- id: kashif-al-tawilat-bi-awn-khaliq-al-mukawwanat
  name:
    ar: كاشف التأويلات بعون خالق المكونات
    en: Kashif al-Ta'wilat bi-Awn Khaliq al-Mukawwanat
  genres:
    - sufism
  prominence: 1
  relations:
    commentary-on:
      - fusus-al-hikam
  sources:
    - work: kahhala
      at: 9/304
      for:
        - name
        - author
    - work: hadiyya
      at: 2/395
      for:
        - name
        - author
    - work: idah
      at: 2/257
      for:
        - name
        - author
  review:
    status: model-labelled
