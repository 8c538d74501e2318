- id: al-bida-al-hawliyya
  name:
    ar: البدع الحولية
    en: al-Bida al-Hawliyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 9214
      publisher: دار الفضيلة
      place: الرياض
      year: 1421/2000
  review:
    status: model-labelled
