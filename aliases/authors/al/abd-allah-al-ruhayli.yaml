id: abd-allah-al-ruhayli
name:
  ar: عبد الله الرحيلي
  en: Abd Allah al-Ruhayli
prominence: 1
ids:
  shamela: 1514
review:
  status: model-labelled
