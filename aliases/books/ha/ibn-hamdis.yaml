- id: diwan-ibn-hamdis
  name:
    ar: ديوان ابن حمديس
    en: Diwan Ibn Hamdis
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/499
      for:
        - author
    - work: kahhala
      at: 5/79
      for:
        - author
  review:
    status: model-labelled
