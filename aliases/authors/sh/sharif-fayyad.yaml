id: sharif-fayyad
name:
  ar: شريف فياض
  en: Sharif Fayyad
prominence: 1
ids:
  shamela: 2933
review:
  status: model-labelled
