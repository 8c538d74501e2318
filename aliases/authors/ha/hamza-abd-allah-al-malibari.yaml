id: hamza-abd-allah-al-malibari
name:
  ar: حمزة عبد الله المليباري
  en: Hamza Abd Allah al-Malibari
prominence: 2
aliases:
  known-as:
    - حمزة المليباري
ids:
  shamela: 1438
review:
  status: model-labelled
