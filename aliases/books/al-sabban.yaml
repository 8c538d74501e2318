- id: hashiyat-al-sabban
  name:
    ar: حاشية الصبان على شرح الأشموني
    en: Hashiyat al-Sabban ala Sharh al-Ushmuni
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - حاشية الصبان
  editions:
    - shamela: 11539
  relations:
    gloss-on:
      - sharh-al-ushmuni
  review:
    status: model-labelled
