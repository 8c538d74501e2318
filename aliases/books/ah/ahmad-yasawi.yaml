- id: diwan-i-hikmat
  name:
    ar: ديوان حكمت
    en: Diwan-i Hikmat
    translit: Dīwān-i ḥikmat
  attribution: disputed
  attribution_note: The surviving collections include poems by later followers.
  language: chg
  genres:
    - poetry
    - sufism
  prominence: 3
  aliases:
    english-gloss:
      - The Book of Wisdom of Ahmad Yasawi
  note: Written in Chagatai Turkic.
  review:
    status: model-labelled
