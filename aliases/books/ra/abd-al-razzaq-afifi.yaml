- id: shubuhat-hawla-al-sunna
  name:
    ar: شبهات حول السنة
    en: Shubuhat hawla al-Sunna
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 30836
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1425
      volumes: 1
  review:
    status: model-labelled

- id: fatawa-wa-rasail-abd-al-razzaq-afifi
  name:
    ar: فتاوى ورسائل عبد الرزاق عفيفي
    en: Fatawa wa-Rasa'il Abd al-Razzaq Afifi
  genres:
    - fatwas
    - creed
  prominence: 1
  editions:
    - shamela: 8613
  review:
    status: model-labelled

- id: mudhakkirat-al-tawhid
  name:
    ar: مذكرة التوحيد
    en: Mudhakkirat al-Tawhid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30863
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1420
      volumes: 1
  ids:
    openiti: 1415CabdRazzaqCafifi.MudhakkiratTawhid
  review:
    status: model-labelled
