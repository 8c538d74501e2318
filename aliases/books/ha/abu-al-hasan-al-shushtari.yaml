- id: diwan-al-shushtari
  name:
    ar: ديوان الششتري
    en: Diwan al-Shushtari
  genres:
    - poetry
    - sufism
  prominence: 2
  sources:
    - work: idah
      at: 1/510
      for:
        - name
        - author
  review:
    status: model-labelled
