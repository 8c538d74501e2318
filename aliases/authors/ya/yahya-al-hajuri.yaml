id: yahya-al-hajuri
name:
  ar: يحيى الحجوري
  en: Yahya al-Hajuri
prominence: 2
regions:
  - yemen
aliases:
  full:
    - يحيى بن علي
  nisba:
    - الحجوري
ids:
  shamela: 3171
review:
  status: model-labelled
