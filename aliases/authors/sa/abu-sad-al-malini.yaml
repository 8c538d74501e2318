id: abu-sad-al-malini
name:
  ar: أبو سعد الماليني
  en: Abu Sa'd al-Malini
died: 412
prominence: 2
aliases:
  full:
    - أحمد بن محمد بن أحمد بن عبد الله بن حفص
  kunya:
    - أبو سعد
  nisba:
    - الماليني
    - الهروي
    - الأنصاري
ids:
  shamela: 278
  openiti: 0412IbnMuhammadHarawi
  tdv: malini
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
