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
  ids:
    openiti: 0324IbnMujahid.SabcaFiQiraat
  review:
    status: model-labelled
