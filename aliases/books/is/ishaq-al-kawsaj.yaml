- id: masail-al-kawsaj
  name:
    ar: مسائل الإمام أحمد وإسحاق بن راهويه
    en: Masa'il al-Imam Ahmad wa Ishaq ibn Rahawayh
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    popular-name:
      - مسائل الكوسج
  editions:
    - shamela: 3125
      publisher: عمادة البحث العلمي
  ids:
    openiti: 0251IbnMansurKawsaj.Masail
  review:
    status: model-labelled
