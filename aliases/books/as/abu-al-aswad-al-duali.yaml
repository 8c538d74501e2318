- id: diwan-abi-al-aswad
  name:
    ar: ديوان أبي الأسود الدؤلي
    en: Diwan Abi al-Aswad al-Du'ali
  genres:
    - poetry
  prominence: 2
  editions:
    - shamela: 148539
  sources:
    - work: hadiyya
      at: 1/434
      for:
        - author
    - work: kahhala
      at: 5/47
      for:
        - author
  disagreements:
    - about: author
      shamela: 148539
      reason: The catalogue lists it under al-Sukkari, who collected the poems.
  review:
    status: model-labelled
