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
