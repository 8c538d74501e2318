id: sad-al-shathri
name:
  ar: سعد الشثري
  en: Sa'd al-Shathri
prominence: 2
regions:
  - najd
aliases:
  full:
    - سعد بن ناصر
ids:
  shamela: 666
review:
  status: model-labelled
