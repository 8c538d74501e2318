- id: nashat-al-nahw
  name:
    ar: نشأة النحو وتاريخ أشهر النحاة
    en: Nash'at al-Nahw
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 7328
      editor: أبو محمد عبد الرحمن بن محمد بن إسماعيل
      publisher: مكتبة إحياء التراث الإسلامي
      year: 1426/2005
      volumes: 1
  review:
    status: model-labelled
