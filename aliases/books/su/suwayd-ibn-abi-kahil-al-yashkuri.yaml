- id: diwan-suwayd-ibn-abi-kahil
  name:
    ar: ديوان سويد بن أبي كاهل اليشكري
    en: Diwan Suwayd ibn Abi Kahil
  genres:
    - poetry
  prominence: 1
  editions:
    - shamela: 149485
  ids:
    openiti: 0060SuwaydIbnAbiKahil.Diwan
  review:
    status: model-labelled
