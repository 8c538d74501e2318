- id: al-sunna-al-nabawiyya-wahy-abu-lubaba-ibn-al-tahir-husayn
  name:
    ar: السنة النبوية وحي
    en: al-Sunna al-Nabawiyya Wahy
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 7598
  review:
    status: model-labelled
