id: manna-al-qattan
name:
  ar: مناع القطان
  en: Manna al-Qattan
died: 1420
prominence: 3
aliases:
  full:
    - مناع بن خليل
  nisba:
    - القطان
ids:
  shamela: 997
review:
  status: model-labelled
