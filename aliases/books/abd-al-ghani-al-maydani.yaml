- id: al-lubab-fi-sharh-al-kitab
  name:
    ar: اللباب في شرح الكتاب
    en: al-Lubab fi Sharh al-Kitab
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - اللباب
  editions:
    - shamela: 21496
  relations:
    commentary-on:
      - mukhtasar-al-quduri
  review:
    status: model-labelled

- id: sharh-al-tahawiyya-al-maydani
  name:
    ar: شرح العقيدة الطحاوية
    en: Sharh al-Aqida al-Tahawiyya
  genres:
    - creed
  prominence: 3
  relations:
    commentary-on:
      - al-aqida-al-tahawiyya
  review:
    status: model-labelled
