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
  - work: kahhala
    at: 2/167
    for:
      - name
      - died
  - work: hadiyya
    at: 1/60
    for:
      - name
      - died
  - work: tdv
    at: ibn-vellad
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
