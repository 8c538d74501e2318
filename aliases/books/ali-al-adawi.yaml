- id: hashiyat-al-adawi
  name:
    ar: حاشية العدوي على كفاية الطالب الرباني
    en: Hashiyat al-Adawi ala Kifayat al-Talib al-Rabbani
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - حاشية العدوي
  editions:
    - shamela: 21597
  relations:
    gloss-on:
      - kifayat-al-talib-al-rabbani
  review:
    status: model-labelled
