- id: al-fihrist-ibn-al-nadim
  name:
    ar: الفهرست
    en: al-Fihrist
    translit: al-Fihrist
  genres:
    - bibliography
  prominence: 4
  aliases:
    english-title:
      - The Fihrist of al-Nadim
    english-gloss:
      - The Book Catalogue
      - The Catalogue of Ibn al-Nadim
  editions:
    - shamela: 1455
      editor: أيمن فؤاد سيد
      canonical: true
      reason: The most recent critical edition.
    - shamela: 7642
      editor: إبراهيم رمضان
      publisher: دار المعرفة
      place: بيروت
      year: 1417/1997
      volumes: 1
    - shamela: 1481
      editor: رضا تجدد
    - shamela: 1493
      publisher: المكتبة التجارية
    - editor: Gustav Flügel
      publisher: Vogel
      place: Leipzig
      year: 1871-1872 CE
      volumes: 2
  review:
    status: model-labelled
