- id: al-sihah
  name:
    ar: الصحاح تاج اللغة وصحاح العربية
    en: al-Sihah
    translit: al-Ṣiḥāḥ tāj al-lughah wa-ṣiḥāḥ al-ʻArabīyah
  genres:
    - dictionaries
  prominence: 4
  aliases:
    short-title:
      - الصحاح
    full-title:
      - تاج اللغة وصحاح العربية
    popular-name:
      - الصحاح في اللغة
    english-gloss:
      - The Crown of Language and the Correct Arabic
  translations:
    - language: tr
      title: Vankulu Lügati
  editions:
    - shamela: 23235
  ids:
    openiti: 0393IbnHammadJawhari.SihahTajLugha
  review:
    status: model-labelled

- id: tajdid-al-sihah
  name:
    ar: تجديد الصحاح
    en: Tajdid al-Sihah
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 28100
  relations:
    abridgement-of:
      - al-sihah
  review:
    status: model-labelled
