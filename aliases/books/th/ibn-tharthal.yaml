- id: juz-ibn-tharthal
  name:
    ar: جزء ابن ثرثال
    en: Juz Ibn Tharthal
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30114
      editor: جرار
    - shamela: 12852
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
      canonical: true
      reason: The largest of the rows whose size the catalogue gives.
  review:
    status: model-labelled
