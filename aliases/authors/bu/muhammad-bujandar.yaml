id: muhammad-bujandar
name:
  ar: محمد بوجندار
  en: Muhammad Bujandar
born: 1307
died: 1345
prominence: 2
fields:
  - historian
regions:
  - morocco
aliases:
  full:
    - محمد بن مصطفى
  kunya:
    - أبو عبد الله
  nisba:
    - الرباطي
sources:
  - work: kahhala
    at: 12/25
    for:
      - name
      - born
      - died
review:
  status: model-labelled
