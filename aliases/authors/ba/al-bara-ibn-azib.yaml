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
  full:
    - البراء بن عازب بن الحارث
  kunya:
    - أبو عمارة
  nisba:
    - الأنصاري
ids:
  tdv: bera-b-azib
sources:
  - work: taqrib
    at: "648"
    for:
      - name
      - aliases
    says:
      died: 72
  - work: tdv
    at: bera-b-azib
    for:
      - name
    says:
      died: 71
review:
  status: model-labelled
