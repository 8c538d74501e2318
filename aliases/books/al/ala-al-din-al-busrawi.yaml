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
      place: دمشق
      year: 1408
  ids:
    openiti: 0905Basrawi.Tarikh
  sources:
    - work: shamela
      at: "6637"
      for:
        - name
        - author
  review:
    status: model-labelled
