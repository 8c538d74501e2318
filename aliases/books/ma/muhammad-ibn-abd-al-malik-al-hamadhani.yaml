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
      place: بيروت
      year: 1958 CE
  relations:
    continuation-of:
      - tarikh-al-tabari
  ids:
    openiti: 0521MuhammadHamadhani.TakmilatTarikhTabari
  sources:
    - work: kahhala
      at: 10/254
      for:
        - name
        - author
  review:
    status: model-labelled
