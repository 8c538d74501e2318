id: ibn-al-dayba
name:
  ar: ابن الديبع
  en: Ibn al-Dayba
died: 944
prominence: 2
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
