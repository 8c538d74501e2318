id: abd-al-salam-al-harras
name:
  ar: عبد السلام الهراس
  en: Abd al-Salam al-Harras
died: 1436
prominence: 1
regions:
  - morocco
ids:
  shamela: 1796
review:
  status: model-labelled
