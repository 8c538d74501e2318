- id: kharidat-al-ajaib
  name:
    ar: خريدة العجائب وفريدة الغرائب
    en: Kharidat al-Aja'ib
  genres:
    - geography
  prominence: 2
  aliases:
    short-title:
      - خريدة العجائب
    english-gloss:
      - The Pearl of Wonders and the Uniqueness of Strange Things
  editions:
    - shamela: 3298
      publisher: مكتبة الثقافة الإسلامية
  ids:
    openiti: 0852SirajDinIbnWardi.KharidatCajaib
  review:
    status: model-labelled
