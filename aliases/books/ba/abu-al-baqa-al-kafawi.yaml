- id: al-kulliyyat-al-kafawi
  name:
    ar: الكليات
    en: al-Kulliyyat
    translit: al-Kullīyāt
  genres:
    - dictionaries
  prominence: 3
  aliases:
    popular-name:
      - كليات أبي البقاء
  editions:
    - shamela: 7037
      publisher: مؤسسة الرسالة
  ids:
    openiti: 1094IbnMusaKaffawi.Kulliyat
  review:
    status: model-labelled
