- id: manaqib-al-abi-talib
  name:
    ar: مناقب آل أبي طالب
    en: Manaqib Al Abi Talib
  genres:
    - biography
  prominence: 3
  review:
    status: model-labelled
