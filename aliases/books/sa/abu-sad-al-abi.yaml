- id: nathr-al-durr
  name:
    ar: نثر الدر في المحاضرات
    en: Nathr al-Durr
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - نثر الدر
  editions:
    - shamela: 7853
      editor: خالد عبد الغني محفوط
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424/2004
  ids:
    openiti: 0421AbuSacdAbi.NathrDurr
  sources:
    - work: hadiyya
      at: 2/473
      for:
        - author
    - work: kahhala
      at: 13/12
      for:
        - author
  review:
    status: model-labelled
