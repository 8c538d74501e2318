id: ibn-wallad
name:
  ar: ابن ولاد
  en: Ibn Wallad
died: 332
prominence: 2
regions:
  - egypt
aliases:
  full:
    - أحمد بن محمد بن الوليد
  kunya:
    - أبو العباس
  nisba:
    - التميمي
    - المصري
ids:
  shamela: 2697
  openiti: 0332IbnWalladTamimi
  tdv: ibn-vellad
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
