- id: al-rabit-wa-atharuhu-fi-al-tarakib
  name:
    ar: الرابط وأثره في التراكيب في العربية
    en: al-Rabit wa-Atharuhu fi al-Tarakib
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 10374
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1405/1985
  review:
    status: model-labelled
