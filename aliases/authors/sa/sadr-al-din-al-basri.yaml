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
  - work: kahhala
    at: 7/165
    for:
      - name
    says:
      died: alive in 647
  - work: hadiyya
    at: 1/710
    for:
      - name
    says:
      died: 656
  - work: tdv
    at: sadreddin-el-basri
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
