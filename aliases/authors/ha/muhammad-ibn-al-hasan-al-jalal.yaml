id: muhammad-ibn-al-hasan-al-jalal
name:
  ar: محمد بن الحسن الجلال
  en: Muhammad ibn al-Hasan al-Jalal
born: 1042
died: 1104
prominence: 1
fields:
  - preacher
regions:
  - yemen
aliases:
  full:
    - محمد بن الحسن بن أحمد
  nisba:
    - الحسني
    - اليمني
sources:
  - work: kahhala
    at: 9/181
    for:
      - name
      - born
      - died
review:
  status: model-labelled
