id: abu-bakr-al-jawzaqi
name:
  ar: أبو بكر الجوزقي
  en: Abu Bakr al-Jawzaqi
died: 388
prominence: 2
regions:
  - khurasan
aliases:
  full:
    - محمد بن عبد الله بن محمد
  kunya:
    - أبو بكر
  nisba:
    - الجوزقي
    - الشيباني
ids:
  shamela: 3126
  tdv: cevzaki
sources:
  - work: kahhala
    at: 10/240
    for:
      - name
      - died
  - work: hadiyya
    at: 2/56
    for:
      - name
      - died
  - work: tdv
    at: cevzaki
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
