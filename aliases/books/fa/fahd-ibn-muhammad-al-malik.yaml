- id: al-nashr-al-iliktruni-li-tarjamat-maani-al-quran
  name:
    ar: النشر الإلكتروني لترجمات معاني القرآن الكريم في خدمة الدعوة
    en: al-Nashr al-Iliktruni li-Tarjamat Ma'ani al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 1938
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
