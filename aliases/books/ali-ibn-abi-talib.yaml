- id: diwan-ali-ibn-abi-talib
  name:
    ar: ديوان علي بن أبي طالب
    en: Diwan Ali ibn Abi Talib
  genres:
    - poetry
  prominence: 3
  aliases:
    popular-name:
      - ديوان الإمام علي
  note: A later collection of the verse attributed to him.
  review:
    status: model-labelled
