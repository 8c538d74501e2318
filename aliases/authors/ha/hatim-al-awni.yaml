id: hatim-al-awni
name:
  ar: حاتم العوني
  en: Hatim al-Awni
prominence: 2
regions:
  - hijaz
aliases:
  known-as:
    - الشريف حاتم العوني
  full:
    - حاتم بن عارف
ids:
  shamela: 75
review:
  status: model-labelled
