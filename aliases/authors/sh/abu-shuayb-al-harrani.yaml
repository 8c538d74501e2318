id: abu-shuayb-al-harrani
name:
  ar: أبو شعيب الحراني
  en: Abu Shu'ayb al-Harrani
died: 295
prominence: 1
aliases:
  full:
    - عبد الله بن الحسن بن أحمد
  kunya:
    - أبو شعيب
  nisba:
    - الحراني
    - الأموي
ids:
  shamela: 2225
  openiti: 0295IbnHasanHarrani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
