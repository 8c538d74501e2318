- id: nahw-al-fuqaha
  name:
    ar: نحو الفقهاء
    en: Nahw al-Fuqaha
  genres:
    - grammar
  prominence: 1
  aliases:
    popular-name:
      - مجرد مقالات أبي إسحاق الشاطبي في العربية
  editions:
    - shamela: 30012
  review:
    status: model-labelled
