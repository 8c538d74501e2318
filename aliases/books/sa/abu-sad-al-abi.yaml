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
  ids:
    openiti: 0421AbuSacdAbi.NathrDurr
  review:
    status: model-labelled
