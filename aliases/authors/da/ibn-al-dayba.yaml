id: ibn-al-dayba
name:
  ar: ابن الديبع
  en: Ibn al-Dayba
died: 944
prominence: 2
school: shafii
aliases:
  known-as:
    - الديبعي
  full:
    - عبد الرحمن بن علي بن محمد
  laqab:
    - وجيه الدين
  nisba:
    - الشيباني
    - الزبيدي
    - الشافعي
ids:
  shamela: 644
  openiti: 0944IbnDaybac
  viaf: "69142749"
  tdv: ibnud-deyba
sources:
  - work: kahhala
    at: 5/159
    for:
      - name
      - school
  - work: hadiyya
    at: 1/545
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibnud-deyba
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
