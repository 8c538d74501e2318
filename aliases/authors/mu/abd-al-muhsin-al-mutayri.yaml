id: abd-al-muhsin-al-mutayri
name:
  ar: عبد المحسن المطيري
  en: Abd al-Muhsin al-Mutayri
prominence: 1
ids:
  shamela: 986
review:
  status: model-labelled
