- id: diwan-umayya-ibn-abi-al-salt
  name:
    ar: ديوان أمية بن أبي الصلت
    en: Diwan Umayya ibn Abi al-Salt
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
