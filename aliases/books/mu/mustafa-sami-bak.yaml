- id: diwan-mustafa-sami-bak
  name:
    ar: ديوان مصطفى سامي بك
    en: Diwan Mustafa Sami Bak
    translit: Dīwān Muṣṭafá Sāmī Bak
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: mustafa-sami-bey
      for:
        - name
        - author
  review:
    status: model-labelled
