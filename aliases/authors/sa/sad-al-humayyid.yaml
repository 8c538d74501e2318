id: sad-al-humayyid
name:
  ar: سعد الحميد
  en: Sa'd al-Humayyid
prominence: 2
aliases:
  full:
    - سعد بن عبد الله
ids:
  shamela: 2517
review:
  status: model-labelled
