id: al-bara-ibn-azib
name:
  ar: البراء بن عازب
  en: al-Bara ibn Azib
  translit: al-Barāʼ ibn ʻĀzib
died: 71 or 72
prominence: 3
regions:
  - hijaz
  - iraq
aliases:
  kunya:
    - أبو عمارة
  nisba:
    - الأنصاري
ids:
  tdv: bera-b-azib
review:
  status: model-labelled
