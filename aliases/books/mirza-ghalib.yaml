- id: diwan-ghalib
  name:
    ar: ديوان غالب
    en: Diwan Ghalib
  genres:
    - poetry
  prominence: 3
  aliases:
    popular-name:
      - Diwan-e-Ghalib
  review:
    status: model-labelled
