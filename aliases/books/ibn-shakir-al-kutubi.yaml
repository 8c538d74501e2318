- id: fawat-al-wafayat
  name:
    ar: فوات الوفيات
    en: Fawat al-Wafayat
  genres:
    - biography
  prominence: 3
  editions:
    - shamela: 1003
  relations:
    continuation-of:
      - wafayat-al-ayan
  review:
    status: model-labelled
