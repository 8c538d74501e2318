- id: al-ibdal-fi-lughat-al-azd
  name:
    ar: الإبدال في لغات الأزد دراسة صوتية في ضوء علم اللغة الحديث
    en: al-Ibdal fi Lughat al-Azd
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 8707
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1422/2002
  review:
    status: model-labelled
