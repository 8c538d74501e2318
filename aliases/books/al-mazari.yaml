- id: al-mulim-bi-fawaid-muslim
  name:
    ar: المعلم بفوائد مسلم
    en: al-Mu'lim bi-Fawa'id Muslim
  genres:
    - hadith-commentary
  prominence: 3
  editions:
    - shamela: 13253
  relations:
    commentary-on:
      - sahih-muslim
  review:
    status: model-labelled

- id: sharh-al-talqin
  name:
    ar: شرح التلقين
    en: Sharh al-Talqin
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 121376
  relations:
    commentary-on:
      - al-talqin
  review:
    status: model-labelled
