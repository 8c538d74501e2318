- id: al-bayan-wa-al-tabyin
  name:
    ar: البيان والتبيين
    en: al-Bayan wa al-Tabyin
  genres:
    - literature
    - rhetoric
  prominence: 4
  aliases:
    popular-name:
      - البيان والتبين
    english-gloss:
      - The Book of Eloquence and Exposition
  editions:
    - shamela: 10614
  review:
    status: model-labelled

- id: al-hayawan
  name:
    ar: الحيوان
    en: al-Hayawan
  genres:
    - literature
  prominence: 4
  aliases:
    english-gloss:
      - The Book of Animals
      - The Book of Living Things
  editions:
    - shamela: 23775
  review:
    status: model-labelled

- id: al-bukhala
  name:
    ar: البخلاء
    en: al-Bukhala
  genres:
    - literature
  prominence: 5
  aliases:
    english-title:
      - The Book of Misers
      - Avarice and the Avaricious
  editions:
    - shamela: 10501
  review:
    status: model-labelled

- id: rasail-al-jahiz
  name:
    ar: رسائل الجاحظ
    en: Rasa'il al-Jahiz
  genres:
    - literature
  prominence: 3
  aliases:
    english-gloss:
      - The Epistles of al-Jahiz
  editions:
    - shamela: 10428
  review:
    status: model-labelled

- id: al-uthmaniyya
  name:
    ar: العثمانية
    en: al-Uthmaniyya
  genres:
    - sects
    - creed
  prominence: 2
  editions:
    - shamela: 96338
  review:
    status: model-labelled

- id: al-mahasin-wa-al-addad
  name:
    ar: المحاسن والأضداد
    en: al-Mahasin wa al-Addad
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 10511
  note: Attributed to al-Jahiz; the attribution is generally rejected.
  review:
    status: model-labelled

- id: al-taj-fi-akhlaq-al-muluk
  name:
    ar: التاج في أخلاق الملوك
    en: al-Taj fi Akhlaq al-Muluk
  genres:
    - literature
    - governance
  prominence: 2
  editions:
    - shamela: 22623
  note: Attributed to al-Jahiz; the attribution is disputed.
  review:
    status: model-labelled

- id: al-bursan-wa-al-urjan
  name:
    ar: البرصان والعرجان والعميان والحولان
    en: al-Bursan wa al-Urjan
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - البرصان والعرجان
  editions:
    - shamela: 10538
  review:
    status: model-labelled
