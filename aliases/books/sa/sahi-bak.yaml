- id: diwan-sahi-bak
  name:
    ar: ديوان سهي بك
    en: Diwan Sahi Bak
    translit: Dīwān Sahī Bak
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: sehi-bey
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hasht-bihisht-li-sahi-bak
  name:
    ar: هشت بهشت لسهي بك
    en: Hasht Bihisht li-Sahi Bak
    translit: Hasht bihisht li-Sahī Bak
  language: ota
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: sehi-bey
      for:
        - name
        - author
  review:
    status: model-labelled
