- id: difa-an-al-uqubat-al-islamiyya
  name:
    ar: دفاع عن العقوبات الإسلامية
    en: Difa an al-Uqubat al-Islamiyya
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 10226
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1404
  review:
    status: model-labelled
