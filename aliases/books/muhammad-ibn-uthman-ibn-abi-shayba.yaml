- id: al-arsh-ibn-abi-shayba
  name:
    ar: العرش وما روي فيه
    en: al-Arsh wa Ma Ruwiya fih
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - العرش
  editions:
    - shamela: 12444
  review:
    status: model-labelled
