- id: sahih-al-maqal-fi-masalat-shadd-al-rihal
  name:
    ar: صحيح المقال في مسألة شد الرحال
    en: Sahih al-Maqal fi Mas'alat Shadd al-Rihal
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 4023
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1399/1978
  review:
    status: model-labelled
