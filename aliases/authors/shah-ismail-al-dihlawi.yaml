id: shah-ismail-al-dihlawi
name:
  ar: شاه إسماعيل الدهلوي
  en: Shah Isma'il al-Dihlawi
died: 1246
prominence: 3
aliases:
  known-as:
    - شاه إسماعيل الشهيد
  full:
    - إسماعيل بن عبد الغني بن ولي الله
  nisba:
    - الدهلوي
    - العمري
ids:
  shamela: 156
  openiti: 1246IbnCabdGhaniDihlawi
review:
  status: model-labelled
