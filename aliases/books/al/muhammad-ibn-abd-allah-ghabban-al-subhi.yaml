- id: shuhada-uhud
  name:
    ar: شهداء أحد الذين ذكرهم ابن إسحاق في مغازيه
    en: Shuhada Uhud
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 12264
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2004
  review:
    status: model-labelled

- id: fitnat-maqtal-uthman-ibn-affan
  name:
    ar: فتنة مقتل عثمان بن عفان
    en: Fitnat Maqtal Uthman ibn Affan
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 12047
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2003
  review:
    status: model-labelled
