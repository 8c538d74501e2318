id: raid-ibn-abi-alfa
name:
  ar: رائد بن أبي علفة
  en: Ra'id ibn Abi Alfa
prominence: 1
ids:
  shamela: 2823
review:
  status: model-labelled
