id: said-ibn-abi-aruba
name:
  ar: سعيد بن أبي عروبة
  en: Sa'id ibn Abi Aruba
died: 156
prominence: 2
regions:
  - iraq
aliases:
  known-as:
    - ابن أبي عروبة
  full:
    - سعيد بن مهران
  kunya:
    - أبو النضر
  nisba:
    - العدوي
    - البصري
ids:
  shamela: 523
  openiti: 0156IbnAbiCuruba
  tdv: ibn-ebu-arube
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
