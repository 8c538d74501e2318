- id: al-shubuhat-wa-atharuha-fi-al-uquba-al-jinaiyya
  name:
    ar: الشبهات وأثرها في العقوبة الجنائية في الفقه الإسلامي مقارنا بالقانون
    en: al-Shubuhat wa-Atharuha fi al-Uquba al-Jina'iyya
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 9979
      publisher: مطبعة الأمانة
      year: 1406/1986
  review:
    status: model-labelled
