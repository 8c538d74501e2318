- id: diwan-zuhayr
  name:
    ar: ديوان زهير بن أبي سلمى
    en: Diwan Zuhayr ibn Abi Sulma
    translit: Dīwān Zuhayr ibn Abī Sulmá
  genres:
    - poetry
  prominence: 3
  aliases:
    short-title:
      - ديوان زهير
  review:
    status: model-labelled
