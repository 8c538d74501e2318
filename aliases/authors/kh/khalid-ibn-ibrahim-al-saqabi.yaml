id: khalid-ibn-ibrahim-al-saqabi
name:
  ar: خالد بن إبراهيم الصقعبي
  en: Khalid ibn Ibrahim al-Saq'abi
prominence: 1
aliases:
  nisba:
    - الصقعبي
ids:
  shamela: 2640
review:
  status: model-labelled
