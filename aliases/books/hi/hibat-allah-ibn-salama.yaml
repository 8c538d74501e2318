- id: al-nasikh-wa-al-mansukh-hibat-allah-ibn-salama
  name:
    ar: الناسخ والمنسوخ
    en: al-Nasikh wa-l-Mansukh
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 5515
  ids:
    openiti: 0410IbnSalamaBaghdadi.NasikhWaMansukh
  review:
    status: model-labelled
