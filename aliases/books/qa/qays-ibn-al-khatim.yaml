- id: diwan-qays-ibn-al-khatim
  name:
    ar: ديوان قيس بن الخطيم
    en: Diwan Qays ibn al-Khatim
  genres:
    - poetry
  prominence: 2
  editions:
    - shamela: 149873
  sources:
    - work: kahhala
      at: 8/135
      for:
        - author
  review:
    status: model-labelled
