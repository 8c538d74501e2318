id: abd-allah-nadhir-qashlan
name:
  ar: عبد الله نذير قشلان
  en: Abd Allah Nadhir Qashlan
prominence: 1
ids:
  shamela: 2268
review:
  status: model-labelled
