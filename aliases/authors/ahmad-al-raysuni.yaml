id: ahmad-al-raysuni
name:
  ar: أحمد الريسوني
  en: Ahmad al-Raysuni
died: living
prominence: 3
aliases:
  known-as:
    - الريسوني
  nisba:
    - الريسوني
ids:
  shamela: 1639
review:
  status: model-labelled
