- id: khasais-wa-muqawwimat-al-iqtisad-al-islami
  name:
    ar: خصائص ومقومات الاقتصاد الإسلامي
    en: Khasa'is wa-Muqawwimat al-Iqtisad al-Islami
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 10192
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
      year: 1401
  review:
    status: model-labelled
