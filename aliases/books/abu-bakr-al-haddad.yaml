- id: al-jawhara-al-nayyira
  name:
    ar: الجوهرة النيرة على مختصر القدوري
    en: al-Jawhara al-Nayyira
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - الجوهرة النيرة
  editions:
    - shamela: 21596
  relations:
    commentary-on:
      - mukhtasar-al-quduri
  review:
    status: model-labelled
