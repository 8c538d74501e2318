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
  review:
    status: model-labelled
