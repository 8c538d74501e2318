- id: hizb-al-bahr
  name:
    ar: حزب البحر
    en: Hizb al-Bahr
  genres:
    - sufism
    - piety
  prominence: 3
  aliases:
    english-gloss:
      - The Litany of the Sea
  review:
    status: model-labelled
