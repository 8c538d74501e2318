id: abd-allah-al-ubaylan
name:
  ar: عبد الله العبيلان
  en: Abd Allah al-Ubaylan
prominence: 1
ids:
  shamela: 2570
review:
  status: model-labelled
