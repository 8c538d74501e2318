- id: tuhfat-al-fuqaha
  name:
    ar: تحفة الفقهاء
    en: Tuhfat al-Fuqaha
    translit: Tuḥfat al-fuqahāʼ
  genres:
    - hanafi-fiqh
  prominence: 3
  editions:
    - shamela: 7691
      publisher: دار الكتب العلمية
  ids:
    openiti: 0540IbnAhmadCalaDinSamarqandi.TuhfatFuqaha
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
  ids:
    openiti: 0540IbnAhmadCalaDinSamarqandi.MizanUsul
  review:
    status: model-labelled
