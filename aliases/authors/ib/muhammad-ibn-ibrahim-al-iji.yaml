id: muhammad-ibn-ibrahim-al-iji
name:
  ar: محمد بن إبراهيم الإيجي
  en: Muhammad ibn Ibrahim al-Iji
died: after 800
prominence: 1
fields:
  - historian
aliases:
  full:
    - محمد بن إبراهيم
  nisba:
    - الإيجي
sources:
  - work: kahhala
    at: 8/193
    for:
      - name
    says:
      died: alive in 800
  - work: hadiyya
    at: 2/176
    for:
      - name
review:
  status: model-labelled
