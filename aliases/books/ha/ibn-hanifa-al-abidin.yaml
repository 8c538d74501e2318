- id: al-ujala-fi-sharh-al-risala
  name:
    ar: العجالة في شرح الرسالة
    en: al-Ujala fi Sharh al-Risala
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 30008
  relations:
    commentary-on:
      - risalat-ibn-abi-zayd
  review:
    status: model-labelled
