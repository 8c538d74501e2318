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
      editor: عبد الله بن محمد الحكمي
      publisher: دار الذخائر
      place: الرياض
      year: 1424/2003
  relations:
    versification-of:
      - fasih-thalab
  sources:
    - work: kahhala
      at: 8/169
      for:
        - author
  review:
    status: model-labelled
