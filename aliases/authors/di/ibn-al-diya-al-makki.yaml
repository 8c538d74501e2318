id: ibn-al-diya-al-makki
name:
  ar: ابن الضياء المكي
  en: Ibn al-Diya al-Makki
born: 789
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
  - work: kahhala
    at: 9/15
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/197
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibnuz-ziya-el-mekki
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
