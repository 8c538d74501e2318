- id: al-nasikh-wa-al-mansukh-hibat-allah-ibn-salama
  name:
    ar: الناسخ والمنسوخ
    en: al-Nasikh wa-l-Mansukh
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 5515
      editor: زهير الشاويش ومحمد كنعان
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1404
  ids:
    openiti: 0410IbnSalamaBaghdadi.NasikhWaMansukh
  sources:
    - work: kahhala
      at: 13/138
      for:
        - name
        - author
  review:
    status: model-labelled
