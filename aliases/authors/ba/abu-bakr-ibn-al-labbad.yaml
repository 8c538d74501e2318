id: abu-bakr-ibn-al-labbad
name:
  ar: أبو بكر ابن اللباد
  en: Abu Bakr Ibn al-Labbad
died: 333
prominence: 2
school: maliki
regions:
  - ifriqiya
aliases:
  full:
    - محمد بن محمد بن وشاح
  kunya:
    - أبو بكر
  nisba:
    - القيرواني
ids:
  shamela: 2893
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
