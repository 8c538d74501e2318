- id: shubuhat-al-quraniyyin-hawla-al-sunna-al-nabawiyya
  name:
    ar: شبهات القرآنيين حول السنة النبوية
    en: Shubuhat al-Qur'aniyyin hawla al-Sunna al-Nabawiyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 11241
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
