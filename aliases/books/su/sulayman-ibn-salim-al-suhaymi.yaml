- id: al-ayad-wa-atharuha-ala-al-muslimin
  name:
    ar: الأعياد وأثرها على المسلمين
    en: al-A'yad wa-Atharuha ala al-Muslimin
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 7545
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2003
  review:
    status: model-labelled
