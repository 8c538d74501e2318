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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
