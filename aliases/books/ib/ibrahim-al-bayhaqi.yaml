- id: al-mahasin-wa-al-masawi
  name:
    ar: المحاسن والمساوئ
    en: al-Mahasin wa-l-Masawi
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 564
  ids:
    openiti: 0320IbnMuhammadBayhaqi.Mahasin
  sources:
    - work: kahhala
      at: 1/89
      for:
        - name
        - author
  review:
    status: model-labelled
