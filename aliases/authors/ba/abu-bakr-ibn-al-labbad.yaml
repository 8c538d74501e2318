id: abu-bakr-ibn-al-labbad
name:
  ar: أبو بكر ابن اللباد
  en: Abu Bakr Ibn al-Labbad
born: 250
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
  tdv: ibnul-lebbad-el-kayrevani
sources:
  - work: kahhala
    at: 11/309
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibnul-lebbad-el-kayrevani
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
