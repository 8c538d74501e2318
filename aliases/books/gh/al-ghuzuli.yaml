- id: matali-al-budur
  name:
    ar: مطالع البدور ومنازل السرور
    en: Matali al-Budur
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 5390
  ids:
    openiti: 0815Ghuzuli.MatalicBudur
  sources:
    - work: kahhala
      at: 7/132
      for:
        - author
  review:
    status: model-labelled
