- id: mirat-al-zaman
  name:
    ar: مرآة الزمان في تواريخ الأعيان
    en: Mir'at al-Zaman
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - مرآة الزمان
    english-gloss:
      - The Mirror of Time
  editions:
    - shamela: 23644
  review:
    status: model-labelled

- id: tadhkirat-al-khawass
  name:
    ar: تذكرة الخواص
    en: Tadhkirat al-Khawass
  genres:
    - biography
  prominence: 2
  aliases:
    full-title:
      - تذكرة خواص الأمة
  review:
    status: model-labelled
