- id: bayan-akhta-al-mujam-al-mufahras
  name:
    ar: بيان أخطاء المعجم المفهرس لألفاظ الحديث النبوي
    en: Bayan Akhta al-Mu'jam al-Mufahras
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 36149
      publisher: مجلة جامعة الملك سعود
      year: 1412/1992
  review:
    status: model-labelled
