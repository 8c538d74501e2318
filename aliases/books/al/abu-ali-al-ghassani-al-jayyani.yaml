- id: taqyid-al-muhmal-wa-tamyiz-al-mushkil
  name:
    ar: تقييد المهمل وتمييز المشكل
    en: Taqyid al-Muhmal wa-Tamyiz al-Mushkil
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - تقييد المهمل
    popular-name:
      - ألقاب الصحابة والتابعين في المسندين الصحيحين
  editions:
    - shamela: 872
      editor: علي بن محمد العمران ومحمد عزيز شمس
      publisher: دار عالم الفوائد
      place: مكة المكرمة
      year: 1421/2000
      volumes: 3
      canonical: true
      reason: The whole work; the other rows are separate editions of single sections.
    - shamela: 5895
      editor: محمد زينهم محمد عزب ومحمود نصار
      publisher: دار الفضيلة
      place: القاهرة
    - shamela: 5795
      editor: محمد أبو الفضل
      publisher: وزارة الأوقاف
      year: 1418/1997
  ids:
    openiti: 0498AbuCaliJayyani.TaqyidMuhmal
  sources:
    - work: hadiyya
      at: 1/311
      for:
        - name
        - author
    - work: kahhala
      at: 4/44
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tasmiyat-shuyukh-abi-dawud
  name:
    ar: تسمية شيوخ أبي داود
    en: Tasmiyat Shuyukh Abi Dawud
    translit: Tasmiyat shuyūkh Abī Dāwūd
  genres:
    - hadith-sciences
  prominence: 1
  ids:
    openiti: 0498AbuCaliJayyani.TasmiyatShuyukhAbiDawud
  sources:
    - work: openiti
      at: 0498AbuCaliJayyani.TasmiyatShuyukhAbiDawud
      for:
        - name
        - author
  review:
    status: model-labelled
