- id: abu-bakr-al-siddiq-awwal-al-khulafa-al-rashidin
  name:
    ar: أبو بكر الصديق أول الخلفاء الراشدين
    en: Abu Bakr al-Siddiq Awwal al-Khulafa al-Rashidin
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 7472
      editor: شيحا
    - shamela: 21515
      publisher: الحلبي
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 1369MuhammadRida.AbuBakr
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
  disagreements:
    - about: name
      shamela: 12935
      catalog: محمد ﷺ
      reason: The label writes the blessing as one sign.
  review:
    status: model-labelled
