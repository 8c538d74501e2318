- id: al-fawakih-al-dawani
  name:
    ar: الفواكه الدواني على رسالة ابن أبي زيد القيرواني
    en: al-Fawakih al-Dawani
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - الفواكه الدواني
  editions:
    - shamela: 21589
  relations:
    commentary-on:
      - risalat-ibn-abi-zayd
  review:
    status: model-labelled
