- id: talim-al-salat
  name:
    ar: تعليم الصلاة
    en: Ta'lim al-Salat
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 31221
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1423
  review:
    status: model-labelled

- id: mukhtasar-tafsir-al-baghawi
  name:
    ar: مختصر تفسير البغوي المسمى بمعالم التنزيل
    en: Mukhtasar Tafsir al-Baghawi
  role: abridger
  genres:
    - tafsir
  prominence: 1
  aliases:
    short-title:
      - مختصر تفسير البغوي
  editions:
    - shamela: 31364
      publisher: دار السلام
      place: الرياض
      year: 1416
      volumes: 1
  relations:
    abridgement-of:
      - tafsir-al-baghawi
  review:
    status: model-labelled
