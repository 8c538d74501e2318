- id: diwan-qays-ibn-al-khatim
  name:
    ar: ديوان قيس بن الخطيم
    en: Diwan Qays ibn al-Khatim
  genres:
    - poetry
  prominence: 2
  editions:
    - shamela: 149873
  review:
    status: model-labelled
