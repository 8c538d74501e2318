id: sad-al-burayk
name:
  ar: سعد البريك
  en: Sa'd al-Burayk
prominence: 1
ids:
  shamela: 2360
review:
  status: model-labelled
