- id: al-qawaid-al-tatbiqiyya-fi-al-lugha-al-arabiyya
  name:
    ar: القواعد التطبيقية في اللغة العربية
    en: al-Qawa'id al-Tatbiqiyya fi al-Lugha al-Arabiyya
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 17673
      publisher: مؤسسة بحسون
      place: بيروت
      year: 1998 CE
  review:
    status: model-labelled
