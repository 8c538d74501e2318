id: ali-mubarak
name:
  ar: علي مبارك
  en: Ali Mubarak
  translit: ʻAlī Mubārak
born: 1239
died: 1311
prominence: 3
fields:
  - historian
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
  - work: kahhala
    at: 7/173
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/778
    for:
      - name
      - born
      - died
  - work: tdv
    at: ali-pasa-mubarek
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
