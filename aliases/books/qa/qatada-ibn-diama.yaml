- id: al-nasikh-wa-al-mansukh-qatada
  name:
    ar: الناسخ والمنسوخ
    en: al-Nasikh wa al-Mansukh
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 8491
  ids:
    openiti: 0117IbnDicamaSadusi.NasikhWaMansukh
  review:
    status: model-labelled
