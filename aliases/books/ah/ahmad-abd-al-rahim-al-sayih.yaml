- id: al-hadara-al-islamiyya
  name:
    ar: الحضارة الإسلامية
    en: al-Hadara al-Islamiyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 10342
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1397/1977
  review:
    status: model-labelled
