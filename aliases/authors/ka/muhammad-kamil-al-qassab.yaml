id: muhammad-kamil-al-qassab
name:
  ar: محمد كامل القصاب
  en: Muhammad Kamil al-Qassab
born: 1289
died: 1373
prominence: 1
aliases:
  full:
    - محمد كامل بن أحمد
ids:
  shamela: 1521
sources:
  - work: kahhala
    at: 11/157
    for:
      - name
      - aliases
      - born
    says:
      died: 1372
  - work: shamela
    for:
      - died
review:
  status: model-labelled
