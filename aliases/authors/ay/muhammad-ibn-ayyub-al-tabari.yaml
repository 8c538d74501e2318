id: muhammad-ibn-ayyub-al-tabari
name:
  ar: محمد بن أيوب الطبري
  en: Muhammad ibn Ayyub al-Tabari
died: 5th century
prominence: 2
fields:
  - mathematician
  - astronomer
regions:
  - iran
aliases:
  full:
    - محمد بن أيوب
  nisba:
    - الطبري
sources:
  - work: kahhala
    at: 9/83
    for:
      - name
    says:
      died: alive in 632
review:
  status: model-labelled
