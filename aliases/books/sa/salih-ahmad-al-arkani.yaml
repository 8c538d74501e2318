- id: tuhfat-al-majalis
  name:
    ar: تحفة المجالس في التعليقات على فهرس الفهارس
    en: Tuhfat al-Majalis
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 2138
  relations:
    gloss-on:
      - fihris-al-faharis
  ids:
    openiti: 1418SalihAhmadArkani.TuhfatMajalis
  review:
    status: model-labelled
