- id: durus-al-lugha-al-arabiyya
  name:
    ar: دروس اللغة العربية لغير الناطقين بها
    en: Durus al-Lugha al-Arabiyya
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - دروس اللغة العربية
    popular-name:
      - Madinah Arabic Books
    english-title:
      - Arabic Course for English-Speaking Students
      - Madinah Arabic Reader
  review:
    status: model-labelled
