- id: diwan-abi-al-atahiya
  name:
    ar: ديوان أبي العتاهية
    en: Diwan Abi al-Atahiya
    translit: Dīwān Abī al-ʻAtāhiyah
  genres:
    - poetry
  prominence: 3
  review:
    status: model-labelled
