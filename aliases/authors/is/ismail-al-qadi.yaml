id: ismail-al-qadi
name:
  ar: إسماعيل القاضي
  en: Isma'il al-Qadi
died: 282
prominence: 2
aliases:
  known-as:
    - القاضي إسماعيل المالكي
    - القاضي إسماعيل
  full:
    - إسماعيل بن إسحاق بن إسماعيل بن حماد
  kunya:
    - أبو إسحاق
  nisba:
    - الجهضمي
    - الأزدي
    - البغدادي
    - المالكي
ids:
  shamela: 485
  openiti: 0282IbnIshaqJahdami
  wikidata: Q123414230
  tdv: cehdami
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
