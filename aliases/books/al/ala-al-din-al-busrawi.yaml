- id: tarikh-al-busrawi
  name:
    ar: تاريخ البصروي
    en: Tarikh al-Busrawi
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 6637
      editor: أكرم حسن العلبي
      publisher: دار المأمون للتراث
  ids:
    openiti: 0905Basrawi.Tarikh
  review:
    status: model-labelled
