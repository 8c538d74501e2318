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
      editor: يوسف الشيخ محمد البقاعي
      publisher: دار الفكر
      place: بيروت
      year: 1414/1994
      volumes: 2
  relations:
    gloss-on:
      - kifayat-al-talib-al-rabbani
  ids:
    openiti: 1189CaliCadawi.HashiyatCadawi
  sources:
    - work: kahhala
      at: 7/29
      for:
        - author
  review:
    status: model-labelled
