id: ibn-abi-al-fawaris
name:
  ar: ابن أبي الفوارس
  en: Ibn Abi al-Fawaris
born: 388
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
  - work: kahhala
    at: 9/14
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-ebul-fevaris
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
