id: al-baqquri
name:
  ar: البقوري
  en: al-Baqquri
died: 707
prominence: 1
school: maliki
aliases:
  full:
    - محمد بن إبراهيم
  kunya:
    - أبو عبد الله
ids:
  shamela: 2941
  openiti: 0708IbnIbrahimBaqquri
sources:
  - work: kahhala
    at: 8/216
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
