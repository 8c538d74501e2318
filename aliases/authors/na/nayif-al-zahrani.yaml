id: nayif-al-zahrani
name:
  ar: نايف الزهراني
  en: Nayif al-Zahrani
prominence: 1
aliases:
  nisba:
    - الزهراني
ids:
  shamela: 2722
review:
  status: model-labelled
