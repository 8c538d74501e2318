- id: mustadrak-al-wasail
  name:
    ar: مستدرك الوسائل ومستنبط المسائل
    en: Mustadrak al-Wasa'il
  genres:
    - hadith-collections
    - jafari-fiqh
  prominence: 3
  aliases:
    short-title:
      - مستدرك الوسائل
  relations:
    continuation-of:
      - wasail-al-shia
  review:
    status: model-labelled
