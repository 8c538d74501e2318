- id: al-taliq-ala-fath-al-bari
  name:
    ar: التعليق على فتح الباري
    en: al-Ta'liq ala Fath al-Bari
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 10470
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
  relations:
    continuation-of:
      - masail-al-jahiliyya
  review:
    status: model-labelled
