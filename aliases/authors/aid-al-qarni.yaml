id: aid-al-qarni
name:
  ar: عائض القرني
  en: A'id al-Qarni
died: living
prominence: 3
aliases:
  full:
    - عائض بن عبد الله
  nisba:
    - القرني
ids:
  shamela: 981
review:
  status: model-labelled
