- id: mafatih-al-jinan
  name:
    ar: مفاتيح الجنان
    en: Mafatih al-Jinan
  genres:
    - piety
  prominence: 4
  aliases:
    english-gloss:
      - Keys to the Gardens of Paradise
  review:
    status: model-labelled
