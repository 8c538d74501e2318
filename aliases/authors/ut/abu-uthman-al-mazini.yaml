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
review:
  status: model-labelled
