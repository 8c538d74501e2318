- id: miftah-al-ghayb-al-qunawi
  name:
    ar: مفتاح الغيب
    en: Miftah al-Ghayb
  genres:
    - sufism
    - philosophy
  prominence: 2
  aliases:
    full-title:
      - مفتاح غيب الجمع والوجود
  review:
    status: model-labelled
