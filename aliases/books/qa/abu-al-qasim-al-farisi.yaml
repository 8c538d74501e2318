- id: sharh-hamasat-abi-tammam
  name:
    ar: شرح حماسة أبي تمام
    en: Sharh Hamasat Abi Tammam
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 16435
  relations:
    commentary-on:
      - diwan-al-hamasa
  ids:
    openiti: 0467AbuQasimFarisi.SharhHamasa
  sources:
    - work: kahhala
      at: 4/190
      for:
        - author
  review:
    status: model-labelled
