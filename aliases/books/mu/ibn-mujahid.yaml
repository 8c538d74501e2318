- id: al-saba-fi-al-qiraat
  name:
    ar: السبعة في القراءات
    en: al-Sab'a fi al-Qira'at
    translit: al-Sabʻah fī al-qirāʼāt
  genres:
    - recitation
  prominence: 3
  aliases:
    short-title:
      - كتاب السبعة
  editions:
    - shamela: 5530
      editor: شوقي ضيف
      publisher: دار المعارف
      year: 1400
  ids:
    openiti: 0324IbnMujahid.SabcaFiQiraat
  sources:
    - work: kashf
      at: 2/1448
      for:
        - author
  review:
    status: model-labelled
