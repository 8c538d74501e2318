id: abd-allah-al-tayyar
name:
  ar: عبد الله الطيار
  en: Abd Allah al-Tayyar
prominence: 1
aliases:
  full:
    - عبد الله بن محمد بن أحمد الطيار
  nisba:
    - الطيار
ids:
  shamela: 1539
review:
  status: model-labelled
