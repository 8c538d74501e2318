- id: al-khamr-wa-tathiruha-ala-al-uyun
  name:
    ar: الخمر وتأثيرها على العيون
    en: al-Khamr wa-Ta'thiruha ala al-Uyun
  genres:
    - medicine
  prominence: 1
  editions:
    - shamela: 10357
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1402
      volumes: 1
  review:
    status: model-labelled
