- id: sharh-mushkilat-al-quduri
  name:
    ar: شرح مشكلات القدوري
    en: Sharh Mushkilat al-Quduri
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 1135
  relations:
    commentary-on:
      - mukhtasar-al-quduri
  review:
    status: model-labelled
