id: ibn-butlan
name:
  ar: ابن بطلان
  en: Ibn Butlan
died: 458
prominence: 2
aliases:
  full:
    - المختار بن الحسن بن عبدون
  kunya:
    - أبو الحسن
  nisba:
    - البغدادي
ids:
  shamela: 1143
  tdv: ibn-butlan
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
