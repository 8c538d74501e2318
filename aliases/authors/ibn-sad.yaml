id: ibn-sad
name:
  ar: ابن سعد
  en: Ibn Sa'd
died: 230
prominence: 4
aliases:
  full:
    - محمد بن سعد بن منيع
  kunya:
    - أبو عبد الله
  nisba:
    - البصري
    - البغدادي
    - الزهري
    - الهاشمي
  epithet:
    - كاتب الواقدي
ids:
  shamela: 87
  openiti: 0230IbnSacd
  wikidata: Q732429
review:
  status: model-labelled
