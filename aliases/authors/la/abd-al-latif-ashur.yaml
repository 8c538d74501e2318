id: abd-al-latif-ashur
name:
  ar: عبد اللطيف عاشور
  en: Abd al-Latif Ashur
prominence: 1
ids:
  shamela: 1396
review:
  status: model-labelled
