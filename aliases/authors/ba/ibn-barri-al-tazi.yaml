id: ibn-barri-al-tazi
name:
  ar: ابن بري التازي
  en: Ibn Barri al-Tazi
  translit: Ibn Barrī al-Tāzī
born: 660
died: 730 or 731
prominence: 2
fields:
  - reciter
regions:
  - morocco
aliases:
  known-as:
    - ابن بري
  full:
    - علي بن محمد بن علي
  kunya:
    - أبو الحسن
  nisba:
    - الرباطي
ids:
  openiti: 0731IbnBarriRibati
  tdv: ibn-berri-et-tazi
sources:
  - work: kahhala
    at: 7/220
    for:
      - name
      - born
    says:
      died: 730
  - work: tdv
    at: ibn-berri-et-tazi
    for:
      - name
      - born
    says:
      died: 731
  - work: hadiyya
    at: 1/716
    for:
      - name
    says:
      died: 709
  - work: openiti
    at: 0731IbnBarriRibati
    for:
      - name
    says:
      died: 731
review:
  status: model-labelled
