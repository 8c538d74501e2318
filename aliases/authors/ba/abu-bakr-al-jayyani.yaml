id: abu-bakr-al-jayyani
name:
  ar: أبو بكر الجياني
  en: Abu Bakr al-Jayyani
died: 563
prominence: 1
aliases:
  full:
    - محمد بن علي
  kunya:
    - أبو بكر
  nisba:
    - الجياني
ids:
  shamela: 3129
sources:
  - work: kahhala
    at: 11/24
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
