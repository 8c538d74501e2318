id: muhammad-ibn-abd-al-rahman-al-maghrawi
name:
  ar: محمد بن عبد الرحمن المغراوي
  en: Muhammad ibn Abd al-Rahman al-Maghrawi
prominence: 1
regions:
  - morocco
aliases:
  nisba:
    - المغراوي
ids:
  shamela: 690
review:
  status: model-labelled
