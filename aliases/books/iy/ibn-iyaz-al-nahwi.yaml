- id: sharh-al-tarif-bi-daruri-al-tasrif
  name:
    ar: شرح التعريف بضروري التصريف
    en: Sharh al-Ta'rif bi-Daruri al-Tasrif
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 18277
      publisher: دار الفكر
      year: 1422/2002
  ids:
    openiti: 0681IbnIyyazNahwi.SharhTacrif
  sources:
    - work: hadiyya
      at: 1/313
      for:
        - author
  review:
    status: model-labelled
