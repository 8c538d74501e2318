- id: al-hiyal-muhammad-al-masudi
  name:
    ar: الحيل
    en: al-Hiyal
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 10353
      publisher: الجامعة الإسلامية
      year: 1406
  review:
    status: model-labelled
