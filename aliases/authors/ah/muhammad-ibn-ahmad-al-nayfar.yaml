id: muhammad-ibn-ahmad-al-nayfar
name:
  ar: محمد بن أحمد النيفر
  en: Muhammad ibn Ahmad al-Nayfar
born: 1222
died: 1277
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - ifriqiya
aliases:
  full:
    - محمد بن أحمد بن قاسم
  kunya:
    - أبو عبد الله
sources:
  - work: kahhala
    at: 8/309
    for:
      - name
      - born
      - died
review:
  status: model-labelled
