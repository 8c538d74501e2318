id: nizam-al-mulk
name:
  ar: نظام الملك
  en: Nizam al-Mulk
died: 485
prominence: 4
aliases:
  full:
    - الحسن بن علي بن إسحاق
  kunya:
    - أبو علي
  laqab:
    - نظام الملك
    - قوام الدين
  nisba:
    - الطوسي
ids:
  shamela: 1296
  openiti: 0485NizamMulkWazir
  wikidata: Q298427
review:
  status: model-labelled
