- id: al-nujum-al-zahira
  name:
    ar: النجوم الزاهرة في ملوك مصر والقاهرة
    en: al-Nujum al-Zahira
  genres:
    - history
  prominence: 4
  aliases:
    short-title:
      - النجوم الزاهرة
    english-title:
      - History of Egypt, 1382-1469 A.D.
  editions:
    - shamela: 11988
  review:
    status: model-labelled

- id: al-manhal-al-safi
  name:
    ar: المنهل الصافي والمستوفى بعد الوافي
    en: al-Manhal al-Safi
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - المنهل الصافي
  editions:
    - shamela: 23156
  relations:
    continuation-of:
      - al-wafi-bi-al-wafayat
  review:
    status: model-labelled
