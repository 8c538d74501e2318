- id: marzuban-nama
  name:
    ar: مرزبان نامه
    en: Marzuban Nama
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - The Tales of Marzuban
  editions:
    - shamela: 8305
      publisher: مؤسسة الانتشار العربي
      place: بيروت
  review:
    status: model-labelled
