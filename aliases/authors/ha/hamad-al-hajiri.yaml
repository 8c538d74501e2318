id: hamad-al-hajiri
name:
  ar: حمد الهاجري
  en: Hamad al-Hajiri
prominence: 1
aliases:
  nisba:
    - الهاجري
ids:
  shamela: 3111
review:
  status: model-labelled
