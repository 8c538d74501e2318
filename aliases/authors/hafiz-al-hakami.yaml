id: hafiz-al-hakami
name:
  ar: حافظ الحكمي
  en: Hafiz al-Hakami
died: 1377
prominence: 3
aliases:
  known-as:
    - حافظ بن أحمد حكمي
  full:
    - حافظ بن أحمد بن علي
  nisba:
    - الحكمي
ids:
  shamela: 168
review:
  status: model-labelled
