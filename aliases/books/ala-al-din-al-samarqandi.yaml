- id: tuhfat-al-fuqaha
  name:
    ar: تحفة الفقهاء
    en: Tuhfat al-Fuqaha
  genres:
    - hanafi-fiqh
  prominence: 3
  editions:
    - shamela: 7691
  review:
    status: model-labelled

- id: mizan-al-usul
  name:
    ar: ميزان الأصول في نتائج العقول
    en: Mizan al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - ميزان الأصول
  editions:
    - shamela: 19237
  review:
    status: model-labelled
