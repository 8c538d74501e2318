- id: diwan-al-rushani
  name:
    ar: ديوان الروشني
    en: Diwan al-Rushani
    translit: Dīwān al-Rūshanī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: dede-omer-ruseni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: chubannamah
  name:
    ar: چوبان نامه
    en: Chubannamah
    translit: Chūbānnāmah
  language: ota
  genres:
    - poetry
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: dede-omer-ruseni
      for:
        - name
        - author
  review:
    status: model-labelled
