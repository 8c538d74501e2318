- id: ilm-al-akhlaq-al-islamiyya
  name:
    ar: علم الأخلاق الإسلامية
    en: Ilm al-Akhlaq al-Islamiyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 11293
      publisher: دار عالم الكتب للطباعة والنشر
      place: الرياض
  review:
    status: model-labelled
