- id: al-sunna-al-nabawiyya-wahy-khalil-ibn-ibrahim-mulla-khatir
  name:
    ar: السنة النبوية وحي
    en: al-Sunna al-Nabawiyya Wahy
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 7611
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
  review:
    status: model-labelled
