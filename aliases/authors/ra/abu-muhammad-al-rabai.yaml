id: abu-muhammad-al-rabai
name:
  ar: أبو محمد الربعي
  en: Abu Muhammad al-Raba'i
born: 255
died: 329
prominence: 1
aliases:
  full:
    - عبد الله بن أحمد بن ربيعة بن زبر
  kunya:
    - أبو محمد
  nisba:
    - الربعي
ids:
  shamela: 484
  openiti: 0329IbnAhmadRabaci
sources:
  - work: kahhala
    at: 6/24
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
