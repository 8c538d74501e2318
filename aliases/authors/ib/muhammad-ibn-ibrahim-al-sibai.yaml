id: muhammad-ibn-ibrahim-al-sibai
name:
  ar: محمد بن إبراهيم السباعي
  en: Muhammad ibn Ibrahim al-Siba'i
died: 1332
prominence: 1
fields:
  - jurist
  - historian
regions:
  - morocco
aliases:
  full:
    - محمد بن إبراهيم بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - السباعي
    - الحسني
sources:
  - work: kahhala
    at: 8/217
    for:
      - name
      - died
review:
  status: model-labelled
