id: abd-allah-al-sahli
name:
  ar: عبد الله السهلي
  en: Abd Allah al-Sahli
prominence: 1
aliases:
  nisba:
    - السهلي
ids:
  shamela: 2094
review:
  status: model-labelled
