- id: marzuban-nama
  name:
    ar: مرزبان نامه
    en: Marzuban Nama
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 8305
      publisher: مؤسسة الانتشار العربي
  review:
    status: model-labelled
