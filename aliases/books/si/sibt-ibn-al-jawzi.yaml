- id: mirat-al-zaman
  name:
    ar: مرآة الزمان في تواريخ الأعيان
    en: Mir'at al-Zaman
    translit: Mirʼāt al-zamān fī tawārīkh al-aʻyān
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
  ids:
    openiti: 0654SibtIbnJawzi.MiratZaman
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

- id: ithar-al-insaf-fi-athar-al-khilaf
  name:
    ar: إيثار الإنصاف في آثار الخلاف
    en: Ithar al-Insaf fi Athar al-Khilaf
  genres:
    - hanafi-fiqh
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 6349
      editor: ناصر العلي الناصر الخليفي
      publisher: دار السلام
  ids:
    openiti: 0654SibtIbnJawzi.ItharInsaf
  review:
    status: model-labelled
