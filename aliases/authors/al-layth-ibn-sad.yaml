id: al-layth-ibn-sad
name:
  ar: الليث بن سعد
  en: al-Layth ibn Sa'd
died: 175
prominence: 3
aliases:
  full:
    - الليث بن سعد بن عبد الرحمن
  kunya:
    - أبو الحارث
  nisba:
    - الفهمي
    - المصري
ids:
  shamela: 377
  openiti: 0175LaythIbnSacd
  wikidata: Q2813852
review:
  status: model-labelled
