id: muhammad-ali-al-hasan
name:
  ar: محمد علي الحسن
  en: Muhammad Ali al-Hasan
prominence: 1
ids:
  shamela: 2473
review:
  status: model-labelled
