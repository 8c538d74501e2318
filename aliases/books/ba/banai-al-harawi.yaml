- id: diwan-banai-al-harawi
  name:
    ar: ديوان بنائي الهروي
    en: Diwan Bana'i al-Harawi
    translit: Dīwān Banāʼī al-Harawī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: benai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shaybaninamah-li-banai-al-harawi
  name:
    ar: شيباني نامه لبنائي الهروي
    en: Shaybaninamah li-Bana'i al-Harawi
    translit: Shaybānīnāmah li-Banāʼī al-Harawī
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: benai
      for:
        - name
        - author
  review:
    status: model-labelled
