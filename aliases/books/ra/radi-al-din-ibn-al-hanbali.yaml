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
  ids:
    openiti: 0971IbnIbrahimIbnHanbaliHalabi.SahmAlhaz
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
      publisher: مكتبة المطبوعات الإسلامية
  ids:
    openiti: 0971IbnIbrahimIbnHanbaliHalabi.QafwAthar
  review:
    status: model-labelled
