id: abu-amr-al-dani
name:
  ar: أبو عمرو الداني
  en: Abu Amr al-Dani
died: 444
prominence: 4
aliases:
  known-as:
    - الداني
  full:
    - عثمان بن سعيد بن عثمان
  kunya:
    - أبو عمرو
  nisba:
    - الداني
    - القرطبي
    - الأندلسي
    - الأموي
ids:
  shamela: 45
  openiti: 0444AbuCamrDani
  wikidata: Q6820659
review:
  status: model-labelled
