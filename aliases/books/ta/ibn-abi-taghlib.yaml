- id: nayl-al-maarib
  name:
    ar: نيل المآرب بشرح دليل الطالب
    en: Nayl al-Ma'arib
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - نيل المآرب
  editions:
    - shamela: 96876
      publisher: مكتبة الفلاح
  relations:
    commentary-on:
      - dalil-al-talib
  ids:
    openiti: 1135IbnCumarTaghlibiShaybani.NaylMaarib
  review:
    status: model-labelled
