- id: al-sunna-al-nabawiyya-wa-makanatuha-ruqayya-bint-nasr-allah-niyaz
  name:
    ar: السنة النبوية ومكانتها
    en: al-Sunna al-Nabawiyya wa-Makanatuha
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 7587
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
