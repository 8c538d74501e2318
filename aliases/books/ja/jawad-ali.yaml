- id: al-mufassal-fi-tarikh-al-arab
  name:
    ar: المفصل في تاريخ العرب قبل الإسلام
    en: al-Mufassal fi Tarikh al-Arab qabl al-Islam
    translit: al-Mufaṣṣal fī tārīkh al-ʻArab qabla al-Islām
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - المفصل في تاريخ العرب
    english-gloss:
      - The Detailed History of the Arabs before Islam
  translations:
    - language: id
      title: Sejarah Arab Sebelum Islam
  editions:
    - shamela: 7299
      publisher: دار الساقي
      year: 1422/2001
      volumes: 20
  ids:
    openiti: 1408JawadCali.MufassalFiTarikhCarab
  review:
    status: model-labelled
