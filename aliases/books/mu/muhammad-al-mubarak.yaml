- id: al-wahda-al-islamiyya
  name:
    ar: الوحدة الإسلامية
    en: al-Wahda al-Islamiyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 8987
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
