- id: hizb-al-bahr
  name:
    ar: حزب البحر
    en: Hizb al-Bahr
    translit: Ḥizb al-baḥr
  genres:
    - sufism
    - piety
  prominence: 3
  aliases:
    english-title:
      - The Litany of the Sea
    english-gloss:
      - The Orison of the Sea
      - The Prayer of the Sea
  review:
    status: model-labelled
