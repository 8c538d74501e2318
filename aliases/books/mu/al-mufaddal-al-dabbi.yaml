- id: al-mufaddaliyyat
  name:
    ar: المفضليات
    en: al-Mufaddaliyyat
    translit: al-Mufaḍḍalīyāt
  role: compiler
  genres:
    - poetry
  prominence: 4
  aliases:
    english-title:
      - "The Mufaddaliyat: An Anthology of Ancient Arabian Odes"
    english-gloss:
      - The Collection of al-Mufaddal
      - The Anthology of al-Mufaddal
  editions:
    - shamela: 6904
      editor: أحمد محمد شاكر وعبد السلام محمد هارون
      publisher: دار المعارف
      place: القاهرة
    - editor: Charles Lyall
      publisher: Clarendon Press
      place: Oxford
  ids:
    openiti: 0168MufaddalDabbi.Mufaddaliyyat
  sources:
    - work: hadiyya
      at: 2/468
      for:
        - name
        - author
    - work: kahhala
      at: 12/316
      for:
        - name
        - author
    - work: zirikli
      at: المفضل الضبي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: amthal-al-arab
  name:
    ar: أمثال العرب
    en: Amthal al-Arab
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 1034
      editor: إحسان عباس
      canonical: true
      reason: Ihsan Abbas's critical edition.
    - shamela: 9081
      publisher: دار ومكتبة الهلال
      place: بيروت
      year: 1424
      volumes: 1
  ids:
    openiti: 0168MufaddalDabbi.AmthalCarab
  sources:
    - work: hadiyya
      at: 2/468
      for:
        - author
    - work: kahhala
      at: 12/316
      for:
        - author
  review:
    status: model-labelled

- id: maani-al-shir-li-al-mufaddal-al-dabbi
  name:
    ar: معاني الشعر للمفضل الضبي
    en: Ma'ani al-Shi'r li-l-Mufaddal al-Dabbi
    translit: Maʻānī al-shiʻr lil-Mufaḍḍal al-Ḍabbī
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/468
      for:
        - name
        - author
    - work: idah
      at: 2/506
      for:
        - name
        - author
    - work: kahhala
      at: 12/316
      for:
        - name
        - author
  review:
    status: model-labelled
