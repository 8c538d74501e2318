- id: al-diyarat-al-shabushti
  name:
    ar: الديارات
    en: al-Diyarat
  genres:
    - literature
    - geography
  prominence: 2
  aliases:
    english-title:
      - The Book of Monasteries
  editions:
    - shamela: 589
  ids:
    openiti: 0388Shabushti.Diyarat
  sources:
    - work: kahhala
      at: 7/202
      for:
        - name
        - author
  review:
    status: model-labelled
