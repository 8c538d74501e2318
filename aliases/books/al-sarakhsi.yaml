- id: al-mabsut-al-sarakhsi
  name:
    ar: المبسوط
    en: al-Mabsut
  genres:
    - hanafi-fiqh
  prominence: 4
  editions:
    - shamela: 5423
  relations:
    commentary-on:
      - al-kafi-al-hakim-al-shahid
  review:
    status: model-labelled

- id: usul-al-sarakhsi
  name:
    ar: أصول السرخسي
    en: Usul al-Sarakhsi
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    full-title:
      - تمهيد الفصول في الأصول
  editions:
    - shamela: 6301
  review:
    status: model-labelled

- id: sharh-al-siyar-al-kabir
  name:
    ar: شرح السير الكبير
    en: Sharh al-Siyar al-Kabir
  genres:
    - hanafi-fiqh
    - governance
  prominence: 3
  editions:
    - shamela: 5434
  relations:
    commentary-on:
      - al-siyar-al-kabir
  review:
    status: model-labelled
