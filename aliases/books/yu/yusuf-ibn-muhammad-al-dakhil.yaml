- id: sualat-al-tirmidhi-li-al-bukhari
  name:
    ar: سؤالات الترمذي للبخاري حول أحاديث في جامع الترمذي
    en: Su'alat al-Tirmidhi li-l-Bukhari
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 2754
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2003
      volumes: 2
  review:
    status: model-labelled
