- id: hashiyat-al-tahtawi
  name:
    ar: حاشية الطحطاوي على مراقي الفلاح
    en: Hashiyat al-Tahtawi ala Maraqi al-Falah
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - حاشية الطحطاوي
  editions:
    - shamela: 11993
  relations:
    gloss-on:
      - maraqi-al-falah
  review:
    status: model-labelled
