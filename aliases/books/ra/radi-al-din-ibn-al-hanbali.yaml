- id: sahm-al-alhaz
  name:
    ar: سهم الألحاظ في وهم الألفاظ
    en: Sahm al-Alhaz
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 6921
      editor: حاتم صالح الضامن
      publisher: عالم الكتب
      place: بيروت
      year: 1407/1987
  ids:
    openiti: 0971IbnIbrahimIbnHanbaliHalabi.SahmAlhaz
  sources:
    - work: hadiyya
      at: 2/248
      for:
        - author
  review:
    status: model-labelled

- id: qafw-al-athar
  name:
    ar: قفو الأثر في صفوة علوم الأثر
    en: Qafw al-Athar
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - قفو الأثر
  editions:
    - shamela: 1531
      editor: عبد الفتاح أبو غدة
      publisher: مكتب المطبوعات الإسلامية
      place: حلب
      year: 1408
  ids:
    openiti: 0971IbnIbrahimIbnHanbaliHalabi.QafwAthar
  sources:
    - work: openiti
      at: 0971IbnIbrahimIbnHanbaliHalabi.QafwAthar
      for:
        - author
    - work: shamela
      at: "1531"
      for:
        - name
        - author
  review:
    status: model-labelled
