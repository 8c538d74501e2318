- id: al-bayan-muqaddima-wa-khatima
  name:
    ar: البيان مقدمة وخاتمة لكتاب كشف الشبهات
    en: al-Bayan Muqaddima wa-Khatima
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 17051
      publisher: مؤسسة النور
      place: الرياض
      year: 1385
  relations:
    study-of:
      - kashf-al-shubuhat
  review:
    status: model-labelled
