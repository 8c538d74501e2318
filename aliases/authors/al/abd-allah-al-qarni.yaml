id: abd-allah-al-qarni
name:
  ar: عبد الله القرني
  en: Abd Allah al-Qarni
prominence: 1
aliases:
  nisba:
    - القرني
ids:
  shamela: 2108
review:
  status: model-labelled
