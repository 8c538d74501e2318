- id: diwan-hassan-ibn-thabit
  name:
    ar: ديوان حسان بن ثابت
    en: Diwan Hassan ibn Thabit
  genres:
    - poetry
  prominence: 3
  aliases:
    short-title:
      - ديوان حسان
  review:
    status: model-labelled
