id: ibn-al-tiqtaqa
name:
  ar: ابن الطقطقي
  en: Ibn al-Tiqtaqa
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
