- id: al-bida-wa-atharuha-fi-inhiraf-al-tasawwur-al-islami
  name:
    ar: البدع وأثرها في انحراف التصور الإسلامي
    en: al-Bida wa-Atharuha fi Inhiraf al-Tasawwur al-Islami
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 22823
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
