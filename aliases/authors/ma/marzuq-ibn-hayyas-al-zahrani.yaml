id: marzuq-ibn-hayyas-al-zahrani
name:
  ar: مرزوق بن هياس الزهراني
  en: Marzuq ibn Hayyas al-Zahrani
prominence: 1
aliases:
  nisba:
    - الزهراني
ids:
  shamela: 1814
review:
  status: model-labelled
