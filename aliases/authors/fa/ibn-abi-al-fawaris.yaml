id: ibn-abi-al-fawaris
name:
  ar: ابن أبي الفوارس
  en: Ibn Abi al-Fawaris
died: 412
prominence: 2
regions:
  - iraq
aliases:
  full:
    - محمد بن أحمد بن محمد
  kunya:
    - أبو الفتح
  nisba:
    - البغدادي
ids:
  shamela: 2230
  openiti: 0412IbnAbiFawaris
  tdv: ibn-ebul-fevaris
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
