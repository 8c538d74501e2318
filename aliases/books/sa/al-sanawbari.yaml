- id: diwan-al-sanawbari
  name:
    ar: ديوان الصنوبري
    en: Diwan al-Sanawbari
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kahhala
      at: 2/91
      for:
        - author
  review:
    status: model-labelled
