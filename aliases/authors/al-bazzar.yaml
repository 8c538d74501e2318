id: al-bazzar
name:
  ar: البزار
  en: al-Bazzar
died: 292
prominence: 3
aliases:
  full:
    - أحمد بن عمرو بن عبد الخالق
  kunya:
    - أبو بكر
  nisba:
    - البزار
    - العتكي
    - البصري
ids:
  shamela: 289
review:
  status: model-labelled
