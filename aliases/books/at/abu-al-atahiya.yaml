- id: diwan-abi-al-atahiya
  name:
    ar: ديوان أبي العتاهية
    en: Diwan Abi al-Atahiya
    translit: Dīwān Abī al-ʻAtāhiyah
  genres:
    - poetry
  prominence: 3
  sources:
    - work: hadiyya
      at: 1/206
      for:
        - author
    - work: kahhala
      at: 2/285
      for:
        - author
  review:
    status: model-labelled
