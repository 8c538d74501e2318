- id: nashat-al-nahw
  name:
    ar: نشأة النحو وتاريخ أشهر النحاة
    en: Nash'at al-Nahw
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 7328
      publisher: مكتبة إحياء التراث الإسلامي
  review:
    status: model-labelled
