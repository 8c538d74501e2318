id: al-tusuli
name:
  ar: التسولي
  en: al-Tusuli
died: 1258
prominence: 2
aliases:
  full:
    - علي بن عبد السلام بن علي
  kunya:
    - أبو الحسن
  nisba:
    - التسولي
    - المالكي
ids:
  shamela: 1769
  openiti: 1258IbnCabdSalamTusuli
  lc: nr92023342
  tdv: tusuli
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
