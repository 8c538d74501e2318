- id: sharh-fusul-abuqrat-li-ibn-abi-sadiq
  name:
    ar: شرح فصول أبقراط لابن أبي صادق
    en: Sharh Fusul Abuqrat li-Ibn Abi Sadiq
  genres:
    - medicine
  prominence: 2
  relations:
    commentary-on:
      - fusul-abuqrat
  review:
    status: model-labelled
