- id: juz-ibn-amshaliq
  name:
    ar: جزء ابن عمشليق
    en: Juz Ibn Amshaliq
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5660
      editor: خالد بن محمد بن علي الأنصاري
      publisher: دار ابن حزم
      place: بيروت
      year: 1416/1996
  review:
    status: model-labelled
