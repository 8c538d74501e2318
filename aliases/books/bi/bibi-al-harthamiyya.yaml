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
      place: الكويت
      year: 1986 CE
  ids:
    openiti: 0477BibiHarawiyya.Juz
  sources:
    - work: kahhala
      at: 13/377
      for:
        - author
  review:
    status: model-labelled
