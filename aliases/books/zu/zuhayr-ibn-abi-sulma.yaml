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
  sources:
    - work: hadiyya
      at: 1/375
      for:
        - author
    - work: kahhala
      at: 4/186
      for:
        - author
  review:
    status: model-labelled
