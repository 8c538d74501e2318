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
  sources:
    - work: kahhala
      at: 5/154
      for:
        - author
    - work: fihrist
      at: work_20968
      for:
        - name
        - author
  review:
    status: model-labelled
