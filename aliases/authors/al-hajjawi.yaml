id: al-hajjawi
name:
  ar: الحجاوي
  en: al-Hajjawi
died: 968
prominence: 3
aliases:
  full:
    - موسى بن أحمد بن موسى بن سالم
  kunya:
    - أبو النجا
  laqab:
    - شرف الدين
  nisba:
    - الحجاوي
    - المقدسي
    - الصالحي
    - الحنبلي
ids:
  shamela: 436
  openiti: 0968IbnAhmadAbuNajaHajjawi
  wikidata: Q16120411
review:
  status: model-labelled
