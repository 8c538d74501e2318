- id: dhayl-mirat-al-zaman
  name:
    ar: ذيل مرآة الزمان
    en: Dhayl Mir'at al-Zaman
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 12722
      publisher: دار الكتاب الإسلامي
  relations:
    continuation-of:
      - mirat-al-zaman
  ids:
    openiti: 0726Yunini.DhaylMiratZaman
  review:
    status: model-labelled
