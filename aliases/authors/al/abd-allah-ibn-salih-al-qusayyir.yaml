id: abd-allah-ibn-salih-al-qusayyir
name:
  ar: عبد الله بن صالح القصير
  en: Abd Allah ibn Salih al-Qusayyir
prominence: 1
ids:
  shamela: 345
review:
  status: model-labelled
