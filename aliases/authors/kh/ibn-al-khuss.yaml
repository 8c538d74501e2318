id: ibn-al-khuss
name:
  ar: ابن الخص
  en: Ibn al-Khuss
died: 508
prominence: 1
aliases:
  full:
    - محمد بن المختار بن محمد بن عبد الواحد
  kunya:
    - أبو العز
  nisba:
    - الهاشمي
    - العباسي
    - البغدادي
ids:
  shamela: 2239
  openiti: 0508IbnMukhtarBaghdadi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
