id: sadr-al-din-al-basri
name:
  ar: صدر الدين البصري
  en: Sadr al-Din al-Basri
died: 659
prominence: 1
aliases:
  full:
    - علي بن أبي الفرج بن الحسن
  kunya:
    - أبو الحسن
  laqab:
    - صدر الدين
  nisba:
    - البصري
ids:
  shamela: 1760
  openiti: 0659SadrDinBasri
  tdv: sadreddin-el-basri
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
