- id: al-sunna-al-nabawiyya-wahy-shaykha-bint-mufarrij-al-mufarrij
  name:
    ar: السنة النبوية وحي
    en: al-Sunna al-Nabawiyya Wahy
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 7600
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
