- id: diwan-al-rusjuqi
  name:
    ar: ديوان الروسجقي
    en: Diwan al-Rusjuqi
    translit: Dīwān al-Rūsjuqī
  language: ota
  genres:
    - poetry
  prominence: 1
  sources:
    - work: tdv
      at: zarifi-ruscuklu
      for:
        - name
        - author
  review:
    status: model-labelled

- id: pandnamah-li-al-rusjuqi
  name:
    ar: پندنامه للروسجقي
    en: Pandnamah li-l-Rusjuqi
    translit: Pandnāmah lil-Rūsjuqī
  language: ota
  genres:
    - poetry
    - piety
  prominence: 1
  sources:
    - work: tdv
      at: zarifi-ruscuklu
      for:
        - name
        - author
  review:
    status: model-labelled
