- id: diwan-umar-ibn-abi-rabia
  name:
    ar: ديوان عمر بن أبي ربيعة
    en: Diwan Umar ibn Abi Rabi'a
  genres:
    - poetry
  prominence: 3
  review:
    status: model-labelled
