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

- id: muallaqat-zuhayr
  name:
    ar: معلقة زهير
    en: Mu'allaqat Zuhayr
    translit: Muʻallaqat Zuhayr
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: zuheyr-b-ebu-sulma
      for:
        - name
        - author
  review:
    status: model-labelled
