id: umm-salama
name:
  ar: أم سلمة
  en: Umm Salama
  translit: Umm Salamah
died: about 62
prominence: 4
regions:
  - hijaz
aliases:
  full:
    - هند بنت أبي أمية
  nisba:
    - المخزومية
ids:
  tdv: ummu-seleme
review:
  status: model-labelled
