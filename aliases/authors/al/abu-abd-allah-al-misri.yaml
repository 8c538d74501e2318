id: abu-abd-allah-al-misri
name:
  ar: أبو عبد الله المصري
  en: Abu Abd Allah al-Misri
prominence: 1
ids:
  shamela: 190
review:
  status: model-labelled
