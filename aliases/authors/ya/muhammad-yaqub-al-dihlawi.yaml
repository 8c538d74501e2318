id: muhammad-yaqub-al-dihlawi
name:
  ar: محمد يعقوب الدهلوي
  en: Muhammad Ya'qub al-Dihlawi
prominence: 1
aliases:
  nisba:
    - الدهلوي
ids:
  shamela: 1566
review:
  status: model-labelled
