- id: muwattaat-al-fasih
  name:
    ar: موطأة الفصيح
    en: Muwatta'at al-Fasih
  genres:
    - philology
  prominence: 2
  aliases:
    full-title:
      - موطأة الفصيح نظم فصيح ثعلب
  editions:
    - shamela: 37482
      publisher: دار الذخائر
  relations:
    versification-of:
      - fasih-thalab
  review:
    status: model-labelled
