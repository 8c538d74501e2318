- id: al-ghara-al-tansiriyya-ala-asalat-al-quran
  name:
    ar: الغارة التنصيرية على أصالة القرآن الكريم
    en: al-Ghara al-Tansiriyya ala Asalat al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 8519
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
  review:
    status: model-labelled
