id: muhammad-al-arifi
name:
  ar: محمد العريفي
  en: Muhammad al-Arifi
prominence: 2
regions:
  - najd
aliases:
  full:
    - محمد بن عبد الرحمن
  nisba:
    - العريفي
ids:
  shamela: 1510
review:
  status: model-labelled
