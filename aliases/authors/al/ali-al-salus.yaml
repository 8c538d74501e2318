id: ali-al-salus
name:
  ar: علي السالوس
  en: Ali al-Salus
prominence: 2
aliases:
  full:
    - علي بن أحمد
  nisba:
    - السالوس
ids:
  shamela: 2250
review:
  status: model-labelled
