id: shah-ismail-al-dihlawi
name:
  ar: شاه إسماعيل الدهلوي
  en: Shah Isma'il al-Dihlawi
  translit: Shāh Ismāʻīl al-Dihlawī
born: 1193
died: 1246
prominence: 3
tradition: sunni
fields:
  - theologian
regions:
  - south-asia
teachers:
  - shah-abd-al-aziz-al-dihlawi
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
  tdv: ismail-sehid
sources:
  - work: kahhala
    at: 9/58
    says:
      died: 1247
  - work: tdv
    at: ismail-sehid
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
