id: mustafa-al-ghalayini
name:
  ar: مصطفى الغلاييني
  en: Mustafa al-Ghalayini
died: 1364
prominence: 3
aliases:
  known-as:
    - الغلاييني
  full:
    - مصطفى بن محمد سليم
  nisba:
    - الغلاييني
ids:
  shamela: 354
review:
  status: model-labelled
