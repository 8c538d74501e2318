- id: al-turuk-al-nabawiyya
  name:
    ar: التروك النبوية تأصيلا وتطبيقا
    en: al-Turuk al-Nabawiyya
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 14221
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1433/2012
  review:
    status: model-labelled
