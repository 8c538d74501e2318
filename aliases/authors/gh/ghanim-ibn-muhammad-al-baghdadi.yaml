id: ghanim-ibn-muhammad-al-baghdadi
name:
  ar: غانم بن محمد البغدادي
  en: Ghanim ibn Muhammad al-Baghdadi
died: 1030
prominence: 1
school: hanafi
aliases:
  kunya:
    - أبو محمد
ids:
  shamela: 565
  openiti: 1030IbnGhanimBaghdadiHanafi
  tdv: ganim-el-bagdadi
sources:
  - work: kahhala
    at: 8/37
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/812
    for:
      - name
      - died
      - school
  - work: zirikli
    at: غياث الدين البغدادي
    for:
      - name
    says:
      died: after 1027
  - work: tdv
    at: ganim-el-bagdadi
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
