id: abu-bakr-al-maliki
name:
  ar: أبو بكر المالكي
  en: Abu Bakr al-Maliki
died: after 453
prominence: 2
school: maliki
regions:
  - ifriqiya
aliases:
  full:
    - عبد الله بن محمد بن عبد الله
  kunya:
    - أبو بكر
  nisba:
    - القيرواني
ids:
  shamela: 3004
  openiti: 0464AbuBakrMaliki
sources:
  - work: kahhala
    at: 6/129
    for:
      - name
      - school
    says:
      died: 453
  - work: shamela
    for:
      - died
review:
  status: model-labelled
