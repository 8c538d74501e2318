- id: ikhbar-al-ulama
  name:
    ar: إخبار العلماء بأخبار الحكماء
    en: Ikhbar al-Ulama bi-Akhbar al-Hukama
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - أخبار الحكماء
    popular-name:
      - تاريخ الحكماء
  editions:
    - shamela: 26336
  review:
    status: model-labelled

- id: inbah-al-ruwat
  name:
    ar: إنباه الرواة على أنباه النحاة
    en: Inbah al-Ruwat
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - إنباه الرواة
  editions:
    - shamela: 10525
  review:
    status: model-labelled
