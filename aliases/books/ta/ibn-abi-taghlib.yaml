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
      editor: محمد سليمان عبد الله الأشقر
      publisher: مكتبة الفلاح
      place: الكويت
      year: 1403/1983
      volumes: 2
  relations:
    commentary-on:
      - dalil-al-talib
  ids:
    openiti: 1135IbnCumarTaghlibiShaybani.NaylMaarib
  sources:
    - work: kahhala
      at: 5/296
      for:
        - name
        - author
  review:
    status: model-labelled
