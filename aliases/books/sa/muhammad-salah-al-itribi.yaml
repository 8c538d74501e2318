- id: al-turuk-al-nabawiyya
  name:
    ar: التروك النبوية تأصيلا وتطبيقا
    en: al-Turuk al-Nabawiyya
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 14221
  review:
    status: model-labelled
