id: ahmad-ibn-ali-al-marwazi
name:
  ar: أحمد بن علي المروزي
  en: Ahmad ibn Ali al-Marwazi
died: 292
prominence: 1
aliases:
  known-as:
    - أبو بكر المروزي
  full:
    - أحمد بن علي بن سعيد بن إبراهيم
  kunya:
    - أبو بكر
  nisba:
    - المروزي
    - الأموي
ids:
  shamela: 296
  openiti: 0292IbnCaliMarwazi
  tdv: mervezi-ahmed-b-ali
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
