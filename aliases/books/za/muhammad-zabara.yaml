- id: al-mulhaq-al-tabi-li-al-badr-al-tali
  name:
    ar: الملحق التابع للبدر الطالع بمحاسن من بعد القرن السابع
    en: al-Mulhaq al-Tabi li-l-Badr al-Tali
  genres:
    - biography
  prominence: 1
  aliases:
    short-title:
      - ملحق البدر الطالع
  editions:
    - shamela: 6672
      publisher: دار المعرفة
      place: بيروت
      volumes: 2
  relations:
    continuation-of:
      - al-badr-al-tali-al-shawkani
  ids:
    openiti: 1381MuhammadSancani.MulhaqBadr
  review:
    status: model-labelled
