- id: talim-al-salat
  name:
    ar: تعليم الصلاة
    en: Ta'lim al-Salat
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 31221
  review:
    status: model-labelled

- id: mukhtasar-tafsir-al-baghawi
  name:
    ar: مختصر تفسير البغوي المسمى بمعالم التنزيل
    en: Mukhtasar Tafsir al-Baghawi
  genres:
    - tafsir
  prominence: 1
  aliases:
    short-title:
      - مختصر تفسير البغوي
  editions:
    - shamela: 31364
  relations:
    abridgement-of:
      - tafsir-al-baghawi
  review:
    status: model-labelled
