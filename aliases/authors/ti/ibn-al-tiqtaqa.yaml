id: ibn-al-tiqtaqa
name:
  ar: ابن الطقطقي
  en: Ibn al-Tiqtaqa
born: 660
died: 709
prominence: 2
aliases:
  full:
    - محمد بن علي بن طباطبا
  laqab:
    - صفي الدين
ids:
  shamela: 737
  openiti: 0709IbnTiqtaqa
  wikidata: Q1959585
sources:
  - work: kahhala
    at: 11/51
    for:
      - name
      - born
      - died
  - work: zirikli
    at: ابن الطقطقي
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
