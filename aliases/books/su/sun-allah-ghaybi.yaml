- id: diwan-sun-allah-ghaybi
  name:
    ar: ديوان صنع الله غيبي
    en: Diwan Sun Allah Ghaybi
    translit: Dīwān Ṣunʻ Allāh Ghaybī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: sunullah-gaybi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: suhbatnamah-li-sun-allah-ghaybi
  name:
    ar: صحبت نامه لصنع الله غيبي
    en: Suhbatnamah li-Sun Allah Ghaybi
    translit: Ṣuḥbatnāmah li-Ṣunʻ Allāh Ghaybī
  language: ota
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: sunullah-gaybi
      for:
        - name
        - author
  review:
    status: model-labelled
