id: burayk-al-umari
name:
  ar: بريك العمري
  en: Burayk al-Umari
prominence: 1
ids:
  shamela: 1005
review:
  status: model-labelled
