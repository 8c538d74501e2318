- id: al-rasul-fi-uyun-gharbiyya-munsifa
  name:
    ar: الرسول في عيون غربية منصفة
    en: al-Rasul fi Uyun Gharbiyya Munsifa
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 9825
      publisher: دار الكتاب العربي
      place: دمشق
      year: 1419
      volumes: 1
  review:
    status: model-labelled
