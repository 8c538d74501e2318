- id: sharh-al-tarif-bi-daruri-al-tasrif
  name:
    ar: شرح التعريف بضروري التصريف
    en: Sharh al-Ta'rif bi-Daruri al-Tasrif
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 18277
  ids:
    openiti: 0681IbnIyyazNahwi.SharhTacrif
  review:
    status: model-labelled
