- id: diwan-al-abbas-ibn-al-ahnaf
  name:
    ar: ديوان العباس بن الأحنف
    en: Diwan al-Abbas ibn al-Ahnaf
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/436
      for:
        - author
    - work: kahhala
      at: 5/59
      for:
        - author
  review:
    status: model-labelled
