id: ibn-al-shajari
name:
  ar: ابن الشجري
  en: Ibn al-Shajari
died: 542
prominence: 2
aliases:
  full:
    - هبة الله بن علي بن محمد
  kunya:
    - أبو السعادات
  laqab:
    - ضياء الدين
  nisba:
    - البغدادي
    - الحسني
ids:
  shamela: 818
  openiti: 0542IbnCaliDiyaDinIbnShajari
  wikidata: Q22684434
  tdv: ibnus-seceri
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
