id: ibn-al-diya-al-makki
name:
  ar: ابن الضياء المكي
  en: Ibn al-Diya al-Makki
died: 854
prominence: 1
school: hanafi
regions:
  - hijaz
aliases:
  full:
    - محمد بن أحمد بن محمد
  kunya:
    - أبو البقاء
  laqab:
    - بهاء الدين
  nisba:
    - العمري
    - الصاغاني
ids:
  shamela: 745
  openiti: 0854IbnDiyaMakki
  tdv: ibnuz-ziya-el-mekki
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
