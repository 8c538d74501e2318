- id: al-muammarun-wa-al-wasaya
  name:
    ar: المعمرون والوصايا
    en: al-Mu'ammarun wa al-Wasaya
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 671
  review:
    status: model-labelled
