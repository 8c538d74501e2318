- id: diwan-layla-al-akhyaliyya
  name:
    ar: ديوان ليلى الأخيلية
    en: Diwan Layla al-Akhyaliyya
  genres:
    - poetry
  prominence: 2
  editions:
    - shamela: 149874
  ids:
    openiti: 0080LaylaAkhyaliyya.Diwan
  sources:
    - work: kahhala
      at: 8/162
      for:
        - author
  review:
    status: model-labelled
