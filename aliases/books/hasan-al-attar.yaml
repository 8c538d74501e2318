- id: hashiyat-al-attar
  name:
    ar: حاشية العطار على شرح الجلال المحلي على جمع الجوامع
    en: Hashiyat al-Attar
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - حاشية العطار
    popular-name:
      - حاشية العطار على جمع الجوامع
  editions:
    - shamela: 21608
  relations:
    gloss-on:
      - sharh-jam-al-jawami-al-mahalli
  review:
    status: model-labelled
