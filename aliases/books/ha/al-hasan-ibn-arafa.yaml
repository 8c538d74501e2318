- id: juz-ibn-arafa
  name:
    ar: جزء ابن عرفة
    en: Juz Ibn Arafa
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    full-title:
      - جزء الحسن بن عرفة العبدي
  editions:
    - shamela: 9313
      editor: عبد الرحمن بن عبد الجبار الفريوائي
      publisher: دار الأقصى
      place: الكويت
      year: 1406/1985
  ids:
    openiti: 0257IbnCarafaCabdi.Juz
  sources:
    - work: shamela
      at: "9313"
      for:
        - author
  review:
    status: model-labelled
