id: ali-mubarak
name:
  ar: علي مبارك
  en: Ali Mubarak
  translit: ʻAlī Mubārak
born: 1239
died: 1311
prominence: 3
regions:
  - egypt
aliases:
  known-as:
    - علي باشا مبارك
  full:
    - علي بن مبارك
ids:
  shamela: 2818
  openiti: 1310CaliMubarak
  lc: n81062298
  tdv: ali-pasa-mubarek
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
