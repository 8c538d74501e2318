- id: al-darura-al-shiriyya-wa-mafhumuha-lada-al-nahwiyyin
  name:
    ar: الضرورة الشعرية ومفهومها لدى النحويين دراسة على ألفية ابن مالك
    en: al-Darura al-Shi'riyya wa-Mafhumuha lada al-Nahwiyyin
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 10424
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1421/2001
  relations:
    study-of:
      - alfiyyat-ibn-malik
  review:
    status: model-labelled
