- id: al-nahw-al-musaffa
  name:
    ar: النحو المصفى
    en: al-Nahw al-Musaffa
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 2099
  review:
    status: model-labelled
