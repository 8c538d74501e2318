id: abu-bakr-al-athram
name:
  ar: أبو بكر الأثرم
  en: Abu Bakr al-Athram
died: 273
prominence: 2
school: hanbali
regions:
  - iraq
teachers:
  - ahmad-ibn-hanbal
aliases:
  known-as:
    - الأثرم
  full:
    - أحمد بن محمد بن هانئ
  kunya:
    - أبو بكر
  nisba:
    - الإسكافي
    - الطائي
ids:
  shamela: 1862
  openiti: 0273AbuBakrAthram
sources:
  - work: kahhala
    at: 2/167
    for:
      - name
    says:
      died: 261
  - work: taqrib
    at: "103"
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
