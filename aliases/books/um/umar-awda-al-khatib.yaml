- id: lamahat-fi-al-thaqafa-al-islamiyya
  name:
    ar: لمحات في الثقافة الإسلامية
    en: Lamahat fi al-Thaqafa al-Islamiyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 11364
      publisher: مؤسسة الرسالة
      year: 1425/2004
  review:
    status: model-labelled
