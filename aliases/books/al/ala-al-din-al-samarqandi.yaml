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
      place: بيروت
      year: 1414/1994
  ids:
    openiti: 0540IbnAhmadCalaDinSamarqandi.TuhfatFuqaha
  sources:
    - work: kahhala
      at: 8/228
      for:
        - name
        - author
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
      editor: محمد زكي عبد البر
      publisher: مطابع الدوحة الحديثة
      year: 1404/1984
  ids:
    openiti: 0540IbnAhmadCalaDinSamarqandi.MizanUsul
  sources:
    - work: kashf
      at: 2/1916
      for:
        - name
        - author
    - work: kahhala
      at: 8/267
      for:
        - name
        - author
  review:
    status: model-labelled
