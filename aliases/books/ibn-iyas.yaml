- id: badai-al-zuhur
  name:
    ar: بدائع الزهور في وقائع الدهور
    en: Bada'i al-Zuhur
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - بدائع الزهور
    popular-name:
      - تاريخ ابن إياس
  editions:
    - shamela: 30059
  review:
    status: model-labelled
