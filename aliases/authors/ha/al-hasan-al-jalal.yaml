id: al-hasan-al-jalal
name:
  ar: الحسن الجلال
  en: al-Hasan al-Jalal
died: 1084
prominence: 2
regions:
  - yemen
aliases:
  full:
    - الحسن بن أحمد
review:
  status: model-labelled
