- id: abu-bakr-al-siddiq-awwal-al-khulafa-al-rashidin
  name:
    ar: أبو بكر الصديق أول الخلفاء الراشدين
    en: Abu Bakr al-Siddiq Awwal al-Khulafa al-Rashidin
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 7472
      editor: خليل شيحا
      publisher: دار الكتاب العربي
      place: بيروت
      year: 1424/2004
    - shamela: 21515
      publisher: دار إحياء الكتب العربية
      year: 1369/1950
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 1369MuhammadRida.AbuBakr
  sources:
    - work: kahhala
      at: 9/312
      for:
        - author
  review:
    status: model-labelled

- id: uthman-ibn-affan-dhu-al-nurayn
  name:
    ar: عثمان بن عفان ذو النورين
    en: Uthman ibn Affan Dhu al-Nurayn
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 552
  ids:
    openiti: 1369MuhammadRida.Cuthman
  review:
    status: model-labelled

- id: muhammad-salla-allah-alayhi-wa-sallam
  name:
    ar: محمد صلى الله عليه وسلم
    en: Muhammad Salla Allah alayhi wa-Sallam
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 12935
  ids:
    openiti: 1369MuhammadRida.Muhammad
  sources:
    - work: kahhala
      at: 9/312
      for:
        - author
  disagreements:
    - about: name
      shamela: 12935
      catalog: محمد ﷺ
      reason: The label writes the blessing as one sign.
  review:
    status: model-labelled
