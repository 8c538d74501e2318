id: fahd-ibn-abd-al-rahman-al-uthman
name:
  ar: فهد بن عبد الرحمن العثمان
  en: Fahd ibn Abd al-Rahman al-Uthman
prominence: 1
ids:
  shamela: 2712
review:
  status: model-labelled
