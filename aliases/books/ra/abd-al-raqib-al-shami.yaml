- id: al-kaffarat-ahkam-wa-dawabit
  name:
    ar: الكفارات أحكام وضوابط
    en: al-Kaffarat Ahkam wa-Dawabit
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 132388
      publisher: وزارة الأوقاف والشؤون الإسلامية
      place: الكويت
      year: 1439/2018
  review:
    status: model-labelled
