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
  sources:
    - work: hadiyya
      at: 1/265
      for:
        - author
    - work: kahhala
      at: 3/191
      for:
        - author
  review:
    status: model-labelled
