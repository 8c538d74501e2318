id: awad-abd-allah-abu-bakr
name:
  ar: عوض عبد الله أبو بكر
  en: Awad Abd Allah Abu Bakr
prominence: 1
ids:
  shamela: 1827
review:
  status: model-labelled
