id: ahmad-ibn-abd-allah-al-zahrani
name:
  ar: أحمد بن عبد الله الزهراني
  en: Ahmad ibn Abd Allah al-Zahrani
prominence: 1
aliases:
  nisba:
    - الزهراني
ids:
  shamela: 1595
review:
  status: model-labelled
