id: ibn-al-shajari
name:
  ar: ابن الشجري
  en: Ibn al-Shajari
born: 450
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
  - work: kahhala
    at: 13/141
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/505
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnus-seceri
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
