- id: al-amwal-ibn-zanjawayh
  name:
    ar: الأموال
    en: al-Amwal
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 338
      publisher: مركز الملك فيصل للبحوث والدراسات الإسلامية
  ids:
    openiti: 0251IbnZanjawayh.Amwal
  review:
    status: model-labelled
