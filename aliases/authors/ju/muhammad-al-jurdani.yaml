id: muhammad-al-jurdani
name:
  ar: محمد الجرداني
  en: Muhammad al-Jurdani
died: after 1315
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - محمد بن عبد الله
  nisba:
    - الجرداني
    - الدمياطي
sources:
  - work: kahhala
    at: 10/206
    for:
      - name
      - school
    says:
      died: alive in 1315
  - work: hadiyya
    at: 2/385
    for:
      - name
      - school
review:
  status: model-labelled
