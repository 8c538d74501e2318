id: ahmad-ibn-umar-al-hazimi
name:
  ar: أحمد بن عمر الحازمي
  en: Ahmad ibn Umar al-Hazimi
prominence: 2
regions:
  - hijaz
aliases:
  nisba:
    - الحازمي
ids:
  shamela: 2358
review:
  status: model-labelled
