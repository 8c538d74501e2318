- id: al-sunna-al-nabawiyya-wa-makanatuha-nur-bint-hasan-qarut
  name:
    ar: السنة النبوية ومكانتها
    en: al-Sunna al-Nabawiyya wa-Makanatuha
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 7537
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
