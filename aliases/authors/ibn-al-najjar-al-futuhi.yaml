id: ibn-al-najjar-al-futuhi
name:
  ar: ابن النجار الفتوحي
  en: Ibn al-Najjar al-Futuhi
died: 972
prominence: 3
aliases:
  known-as:
    - ابن النجار
    - الفتوحي
  full:
    - محمد بن أحمد بن عبد العزيز بن علي
  kunya:
    - أبو البقاء
  laqab:
    - تقي الدين
  nisba:
    - الفتوحي
    - المصري
    - الحنبلي
ids:
  shamela: 633
  openiti: 0972IbnAhmadIbnNajjarHanbali
  wikidata: Q25451844
review:
  status: model-labelled
