id: muhammad-ibn-nasir-al-suhaybani
name:
  ar: محمد بن ناصر السحيباني
  en: Muhammad ibn Nasir al-Suhaybani
prominence: 1
aliases:
  nisba:
    - السحيباني
ids:
  shamela: 2142
review:
  status: model-labelled
