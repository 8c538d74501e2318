- id: taysir-mustalah-al-hadith
  name:
    ar: تيسير مصطلح الحديث
    en: Taysir Mustalah al-Hadith
    translit: Taysīr muṣṭalaḥ al-ḥadīth
  genres:
    - hadith-sciences
  prominence: 3
  translations:
    - language: id
      title: Ilmu Hadits Praktis
  editions:
    - shamela: 8681
      publisher: مكتبة المعارف
      year: 1425/2004
  review:
    status: model-labelled

- id: hujjiyyat-al-sunna-wa-dahd-al-shubuhat
  name:
    ar: حجية السنة ودحض الشبهات التي تثار حولها
    en: Hujjiyyat al-Sunna wa-Dahd al-Shubuhat
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 10133
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1392/1972
  review:
    status: model-labelled
