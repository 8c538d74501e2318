- id: dalil-al-talib
  name:
    ar: دليل الطالب لنيل المطالب
    en: Dalil al-Talib
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - دليل الطالب
  editions:
    - shamela: 11196
  review:
    status: model-labelled

- id: ghayat-al-muntaha
  name:
    ar: غاية المنتهى في جمع الإقناع والمنتهى
    en: Ghayat al-Muntaha
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - غاية المنتهى
  editions:
    - shamela: 20589
  review:
    status: model-labelled

- id: aqawil-al-thiqat
  name:
    ar: أقاويل الثقات في تأويل الأسماء والصفات
    en: Aqawil al-Thiqat
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - أقاويل الثقات
  editions:
    - shamela: 6454
  review:
    status: model-labelled
