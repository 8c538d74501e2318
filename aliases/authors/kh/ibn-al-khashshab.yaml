id: ibn-al-khashshab
name:
  ar: ابن الخشاب
  en: Ibn al-Khashshab
died: 567
prominence: 2
school: hanbali
regions:
  - iraq
aliases:
  full:
    - عبد الله بن أحمد
  kunya:
    - أبو محمد
  nisba:
    - البغدادي
ids:
  shamela: 2885
  openiti: 0567IbnKhashshabBaghdadi
  tdv: ibnul-hassab
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
