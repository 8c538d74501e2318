- id: dhayl-mirat-al-zaman
  name:
    ar: ذيل مرآة الزمان
    en: Dhayl Mir'at al-Zaman
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 12722
  relations:
    continuation-of:
      - mirat-al-zaman
  review:
    status: model-labelled
