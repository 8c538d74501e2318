id: ibn-hassul
name:
  ar: ابن حسول
  en: Ibn Hassul
  translit: Ibn Ḥassūl
died: 450
prominence: 2
fields:
  - litterateur
  - statesman
regions:
  - iran
aliases:
  full:
    - محمد بن علي
  kunya:
    - أبو العلاء
ids:
  tdv: ibn-hassul
sources:
  - work: kahhala
    at: 10/318
    for:
      - name
      - died
  - work: tdv
    at: ibn-hassul
    for:
      - name
      - died
review:
  status: model-labelled
