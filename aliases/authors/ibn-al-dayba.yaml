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
review:
  status: model-labelled
