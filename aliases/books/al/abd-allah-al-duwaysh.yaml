- id: al-taliq-ala-fath-al-bari
  name:
    ar: التعليق على فتح الباري
    en: al-Ta'liq ala Fath al-Bari
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 10470
      editor: عبد العزيز بن أحمد بن محمد المشيقح
  relations:
    gloss-on:
      - fath-al-bari
  review:
    status: model-labelled

- id: al-tawdih-al-mufid
  name:
    ar: التوضيح المفيد لمسائل كتاب التوحيد
    en: al-Tawdih al-Mufid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7593
      publisher: دار العليان
      year: 1411/1990
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  review:
    status: model-labelled

- id: tanbih-al-qari
  name:
    ar: تنبيه القارئ
    en: Tanbih al-Qari
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 10618
      editor: عبد العزيز بن أحمد بن محمد المشيقح
      publisher: دار العليان
      place: بريدة
      year: 1411/1990
  review:
    status: model-labelled

- id: zawaid-masail-al-jahiliyya
  name:
    ar: زوائد مسائل الجاهلية
    en: Zawa'id Masa'il al-Jahiliyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 21507
      editor: عبد العزيز بن أحمد المشيقح
      publisher: دار العليان
      place: بريدة
      year: 1411/1990
  relations:
    continuation-of:
      - masail-al-jahiliyya
  review:
    status: model-labelled
