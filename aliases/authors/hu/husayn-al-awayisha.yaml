id: husayn-al-awayisha
name:
  ar: حسين العوايشة
  en: Husayn al-Awayisha
prominence: 2
aliases:
  full:
    - حسين بن عودة
ids:
  shamela: 2441
review:
  status: model-labelled
