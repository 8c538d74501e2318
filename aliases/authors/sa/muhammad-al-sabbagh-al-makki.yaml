id: muhammad-al-sabbagh-al-makki
name:
  ar: محمد الصباغ المكي
  en: Muhammad al-Sabbagh al-Makki
died: 1321
prominence: 1
school: maliki
fields:
  - historian
regions:
  - hijaz
aliases:
  full:
    - محمد بن أحمد بن سالم بن محمد
  nisba:
    - المكي
sources:
  - work: kahhala
    at: 8/262
    for:
      - name
      - school
    says:
      died: alive in 1321
review:
  status: model-labelled
