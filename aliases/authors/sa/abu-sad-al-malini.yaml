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
  - work: kahhala
    at: 2/71
    for:
      - name
  - work: hadiyya
    at: 1/72
    for:
      - died
  - work: tdv
    at: malini
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
