- id: al-mahasin-wa-al-masawi
  name:
    ar: المحاسن والمساوئ
    en: al-Mahasin wa al-Masawi
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 564
  ids:
    openiti: 0320IbnMuhammadBayhaqi.Mahasin
  review:
    status: model-labelled
