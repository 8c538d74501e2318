id: ibn-samun-al-waiz
name:
  ar: ابن سمعون الواعظ
  en: Ibn Sam'un al-Wa'iz
died: 387
prominence: 2
regions:
  - iraq
aliases:
  known-as:
    - ابن سمعون
  full:
    - محمد بن أحمد بن إسماعيل بن عنبس
  kunya:
    - أبو الحسين
  nisba:
    - البغدادي
ids:
  shamela: 407
  openiti: 0387IbnSamcunBaghdadi
  tdv: ibn-semun
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
