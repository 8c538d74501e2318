- id: al-sunna-al-nabawiyya-wahy-al-husayn-ibn-muhammad-ayt-said
  name:
    ar: السنة النبوية وحي
    en: al-Sunna al-Nabawiyya Wahy
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 7599
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
