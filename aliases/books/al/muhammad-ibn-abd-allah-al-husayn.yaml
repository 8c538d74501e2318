- id: al-zawaid-ala-zad-al-mustaqni
  name:
    ar: الزوائد على زاد المستقنع
    en: al-Zawa'id ala Zad al-Mustaqni
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 808
      publisher: المطبعة السلفية
      place: القاهرة
      year: 1961 CE
  relations:
    continuation-of:
      - zad-al-mustaqni
  review:
    status: model-labelled

- id: sharh-zad-al-mustaqni-muhammad-ibn-abd-allah-al-husayn
  name:
    ar: شرح زاد المستقنع
    en: Sharh Zad al-Mustaqni
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 807
      publisher: المطبعة السلفية
      place: القاهرة
      year: 1961 CE
  relations:
    commentary-on:
      - zad-al-mustaqni
  review:
    status: model-labelled
