- id: diwan-dhi-al-rumma
  name:
    ar: ديوان ذي الرمة
    en: Diwan Dhi al-Rumma
    translit: Dīwān Dhī al-Rummah
  genres:
    - poetry
  prominence: 3
  editions:
    - shamela: 16545
  ids:
    openiti: 0117DhuRumma.Diwan
  disagreements:
    - about: author
      shamela: 16545
      reason: The catalogue lists it under Abu Nasr al-Bahili, whose commentary accompanies the poems.
  review:
    status: model-labelled
