id: abd-allah-darwish
name:
  ar: عبد الله درويش
  en: Abd Allah Darwish
prominence: 1
ids:
  shamela: 2063
review:
  status: model-labelled
