id: abu-uthman-al-mazini
name:
  ar: أبو عثمان المازني
  en: Abu Uthman al-Mazini
died: about 249
prominence: 2
aliases:
  known-as:
    - المازني
  full:
    - بكر بن محمد
  kunya:
    - أبو عثمان
  nisba:
    - المازني
    - البصري
ids:
  tdv: ebu-osman-el-mazini
sources:
  - work: kahhala
    at: 3/71
    for:
      - name
    says:
      died: 248
  - work: hadiyya
    at: 1/234
    for:
      - name
    says:
      died: 249
  - work: tdv
    at: ebu-osman-el-mazini
    for:
      - name
review:
  status: model-labelled
