id: ibn-jumay-al-saydawi
name:
  ar: ابن جميع الصيداوي
  en: Ibn Jumay al-Saydawi
died: 402
prominence: 2
regions:
  - syria
aliases:
  known-as:
    - ابن جميع
  full:
    - محمد بن أحمد
  kunya:
    - أبو الحسين
  nisba:
    - الغساني
    - الصيداوي
ids:
  shamela: 401
  openiti: 0402MuhammadSaydawi
  tdv: ibn-cumey-el-gassani
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
