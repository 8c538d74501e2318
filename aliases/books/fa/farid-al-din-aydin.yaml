- id: al-azmina-fi-al-lugha-al-arabiyya
  name:
    ar: الأزمنة في اللغة العربية بالمقارنة مع اللغات الأجنبية
    en: al-Azmina fi al-Lugha al-Arabiyya
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 3598
      publisher: دار العبر
      place: إسطنبول
      year: 1997 CE
  review:
    status: model-labelled
