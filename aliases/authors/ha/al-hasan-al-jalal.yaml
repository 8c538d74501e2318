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
sources:
  - work: hadiyya
    at: 1/295
    for:
      - name
    says:
      died: 1079
review:
  status: model-labelled
