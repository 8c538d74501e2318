id: ibn-abd-al-malik-al-marrakushi
name:
  ar: ابن عبد الملك المراكشي
  en: Ibn Abd al-Malik al-Marrakushi
died: 703
prominence: 2
regions:
  - morocco
aliases:
  full:
    - محمد بن محمد بن عبد الملك
  kunya:
    - أبو عبد الله
  nisba:
    - الأنصاري
    - الأوسي
    - المراكشي
ids:
  shamela: 714
  openiti: 0703IbnCabdMalikMarrakushi
  tdv: ibn-abdulmelik
sources:
  - work: kahhala
    at: 10/255
    for:
      - died
  - work: kahhala
    at: 11/219
    for:
      - name
      - died
  - work: tdv
    at: ibn-abdulmelik
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
