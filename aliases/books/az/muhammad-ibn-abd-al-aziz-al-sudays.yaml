- id: ijabat-al-sual-fi-zakat-al-amwal
  name:
    ar: إجابة السؤال في زكاة الأموال
    en: Ijabat al-Su'al fi Zakat al-Amwal
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 12136
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2004
  review:
    status: model-labelled

- id: muqaddimat-al-nikah
  name:
    ar: مقدمات النكاح
    en: Muqaddimat al-Nikah
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 12152
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1425
  review:
    status: model-labelled
