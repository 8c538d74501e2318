id: abd-allah-ibn-salih-al-ghusn
name:
  ar: عبد الله بن صالح الغصن
  en: Abd Allah ibn Salih al-Ghusn
prominence: 1
ids:
  shamela: 131
review:
  status: model-labelled
