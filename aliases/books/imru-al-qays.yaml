- id: diwan-imri-al-qays
  name:
    ar: ديوان امرئ القيس
    en: Diwan Imri al-Qays
  genres:
    - poetry
  prominence: 4
  aliases:
    popular-name:
      - ديوان امرؤ القيس
  editions:
    - shamela: 27112
  review:
    status: model-labelled
