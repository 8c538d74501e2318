- id: damanat-huquq-al-mara-al-zawjiyya
  name:
    ar: ضمانات حقوق المرأة الزوجية
    en: Damanat Huquq al-Mar'a al-Zawjiyya
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 11281
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424
  review:
    status: model-labelled
