id: asim-abd-allah-ibrahim
name:
  ar: عاصم عبد الله إبراهيم
  en: Asim Abd Allah Ibrahim
prominence: 1
ids:
  shamela: 2120
review:
  status: model-labelled
