id: ibn-hibban
name:
  ar: ابن حبان
  en: Ibn Hibban
died: 354
prominence: 4
aliases:
  full:
    - محمد بن حبان بن أحمد بن حبان
  kunya:
    - أبو حاتم
  nisba:
    - البستي
    - التميمي
    - الدارمي
ids:
  shamela: 235
  openiti: 0354IbnHibbanBusti
  wikidata: Q4794354
review:
  status: model-labelled
