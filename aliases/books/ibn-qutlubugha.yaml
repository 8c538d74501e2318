- id: taj-al-tarajim
  name:
    ar: تاج التراجم في طبقات الحنفية
    en: Taj al-Tarajim
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - تاج التراجم
  editions:
    - shamela: 10925
  review:
    status: model-labelled

- id: al-tashih-wa-al-tarjih
  name:
    ar: التصحيح والترجيح على مختصر القدوري
    en: al-Tashih wa al-Tarjih
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - التصحيح والترجيح
    popular-name:
      - تصحيح القدوري
  editions:
    - shamela: 985
  relations:
    commentary-on:
      - mukhtasar-al-quduri
  review:
    status: model-labelled
