- id: nubdha-latifa-wa-nasiha-sharifa
  name:
    ar: نبذة لطيفة ونصيحة شريفة
    en: Nubdha Latifa wa-Nasiha Sharifa
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 17738
      editor: محمد بن ناصر العجمي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1420/1999
  ids:
    openiti: 1306HasanJubayna.NubdhaLatifa
  review:
    status: model-labelled
