- id: tarikh-al-khulafa-al-rashidin
  name:
    ar: تاريخ الخلفاء الراشدين الفتوحات والإنجازات السياسية
    en: Tarikh al-Khulafa al-Rashidin
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 9911
      publisher: دار النفائس
      year: 1424/2003
  review:
    status: model-labelled
