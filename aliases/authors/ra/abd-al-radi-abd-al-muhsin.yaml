id: abd-al-radi-abd-al-muhsin
name:
  ar: عبد الراضي عبد المحسن
  en: Abd al-Radi Abd al-Muhsin
prominence: 1
ids:
  shamela: 932
review:
  status: model-labelled
