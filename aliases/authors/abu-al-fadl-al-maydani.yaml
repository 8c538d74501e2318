id: abu-al-fadl-al-maydani
name:
  ar: أبو الفضل الميداني
  en: Abu al-Fadl al-Maydani
died: 518
prominence: 3
aliases:
  known-as:
    - الميداني
  full:
    - أحمد بن محمد بن أحمد
  kunya:
    - أبو الفضل
  nisba:
    - الميداني
    - النيسابوري
ids:
  shamela: 786
  openiti: 0518IbnMuhammadMaydaniNaysaburi
review:
  status: model-labelled
