- id: sahhih-nuskhatak-min-tahdhib-al-kamal
  name:
    ar: صحح نسختك من تهذيب الكمال
    en: Sahhih Nuskhatak min Tahdhib al-Kamal
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 10884
      publisher: دار المحدثين
      year: 1427
  relations:
    study-of:
      - tahdhib-al-kamal
  review:
    status: model-labelled
