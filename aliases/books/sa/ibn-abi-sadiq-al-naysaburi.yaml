- id: sharh-fusul-abuqrat-li-ibn-abi-sadiq
  name:
    ar: شرح فصول أبقراط
    en: Sharh Fusul Abuqrat
  genres:
    - medicine
  prominence: 2
  relations:
    commentary-on:
      - fusul-abuqrat
  review:
    status: model-labelled
