id: abd-al-hadi-abu-talib
name:
  ar: عبد الهادي أبو طالب
  en: Abd al-Hadi Abu Talib
prominence: 1
regions:
  - morocco
ids:
  shamela: 914
review:
  status: model-labelled
