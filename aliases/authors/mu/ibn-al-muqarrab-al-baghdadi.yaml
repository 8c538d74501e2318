id: ibn-al-muqarrab-al-baghdadi
name:
  ar: ابن المقرب البغدادي
  en: Ibn al-Muqarrab al-Baghdadi
died: 563
prominence: 1
aliases:
  ism:
    - أحمد
  kunya:
    - أبو بكر
  nisba:
    - الكرخي
    - البغدادي
ids:
  shamela: 1284
  openiti: 0563IbnMuqarrabBaghdadiKarkhi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
