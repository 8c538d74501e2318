id: ibn-al-simnani
name:
  ar: ابن السمناني
  en: Ibn al-Simnani
died: 499
prominence: 1
school: hanafi
aliases:
  full:
    - علي بن محمد بن أحمد
  kunya:
    - أبو القاسم
  nisba:
    - الرحبي
ids:
  shamela: 2782
  openiti: 0499IbnSimnani
sources:
  - work: hadiyya
    at: 1/694
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
