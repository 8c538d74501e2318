id: al-battani
name:
  ar: البتاني
  en: al-Battani
died: 317
prominence: 3
aliases:
  full:
    - محمد بن جابر بن سنان
  kunya:
    - أبو عبد الله
  nisba:
    - البتاني
    - الحراني
    - الصابئ
    - الرقي
  exonym:
    - Albategnius
    - Albatenius
ids:
  shamela: 761
  openiti: 0317IbnJabirBattani
  wikidata: Q11079
review:
  status: model-labelled
