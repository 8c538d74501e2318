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
  review:
    status: model-labelled
