- id: hashiyat-al-adawi
  name:
    ar: حاشية العدوي على كفاية الطالب الرباني
    en: Hashiyat al-Adawi ala Kifayat al-Talib al-Rabbani
    translit: Ḥāshiyat al-ʻAdawī ʻalá Kifāyat al-ṭālib al-rabbānī
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - حاشية العدوي
  editions:
    - shamela: 21597
      publisher: دار الفكر
  relations:
    gloss-on:
      - kifayat-al-talib-al-rabbani
  ids:
    openiti: 1189CaliCadawi.HashiyatCadawi
  review:
    status: model-labelled
