- id: diwan-hassan-ibn-thabit
  name:
    ar: ديوان حسان بن ثابت
    en: Diwan Hassan ibn Thabit
    translit: Dīwān Ḥassān ibn Thābit
  genres:
    - poetry
  prominence: 3
  aliases:
    short-title:
      - ديوان حسان
  ids:
    openiti: 0054HassanIbnThabit.Diwan
  review:
    status: model-labelled
