- id: juz-bibi
  name:
    ar: جزء بيبي
    en: Juz Bibi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5668
      editor: عبد الرحمن بن عبد الجبار الفريوائي
      publisher: دار الخلفاء للكتاب الإسلامي
  ids:
    openiti: 0477BibiHarawiyya.Juz
  review:
    status: model-labelled
