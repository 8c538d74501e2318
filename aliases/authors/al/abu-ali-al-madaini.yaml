id: abu-ali-al-madaini
name:
  ar: أبو علي المدائني
  en: Abu Ali al-Mada'ini
died: after 310
prominence: 1
aliases:
  ism:
    - أحمد
  kunya:
    - أبو علي
  nisba:
    - المدائني
ids:
  shamela: 2271
  openiti: 0310IbnCaliMadaini
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
