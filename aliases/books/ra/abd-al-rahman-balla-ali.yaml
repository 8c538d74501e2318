- id: al-tarbiya-al-islamiyya-li-al-shabab
  name:
    ar: التربية الإسلامية للشباب
    en: al-Tarbiya al-Islamiyya li-l-Shabab
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 10289
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
      year: 1401
  review:
    status: model-labelled
