- id: hashiyat-al-khudari
  name:
    ar: حاشية الخضري على شرح ابن عقيل
    en: Hashiyat al-Khudari ala Sharh Ibn Aqil
    translit: Ḥāshiyat al-Khuḍarī ʻalá Sharḥ Ibn ʻAqīl
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - حاشية الخضري
  relations:
    gloss-on:
      - sharh-ibn-aqil
  sources:
    - work: kahhala
      at: 12/27
      for:
        - author
  review:
    status: model-labelled
