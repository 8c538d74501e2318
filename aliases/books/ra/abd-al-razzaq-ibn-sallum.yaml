- id: mirqat-al-sullam
  name:
    ar: مرقاة السلم
    en: Mirqat al-Sullam
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 5/219
      for:
        - author
      says:
        name: صرقاة السلم شرح بها سلم العروج في المنازل والبروج لابن عفالق الأحسائي
  review:
    status: model-labelled
