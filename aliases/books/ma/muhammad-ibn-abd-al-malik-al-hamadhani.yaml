- id: takmilat-tarikh-al-tabari
  name:
    ar: تكملة تاريخ الطبري
    en: Takmilat Tarikh al-Tabari
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 6616
      editor: ألبرت يوسف كنعان
      publisher: المطبعة الكاثوليكية
  relations:
    continuation-of:
      - tarikh-al-tabari
  ids:
    openiti: 0521MuhammadHamadhani.TakmilatTarikhTabari
  review:
    status: model-labelled
