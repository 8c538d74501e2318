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
  - work: kahhala
    at: 8/315
    for:
      - name
      - died
  - work: hadiyya
    at: 2/59
    for:
      - died
  - work: zirikli
    at: ابن جميع
    for:
      - name
      - died
  - work: tdv
    at: ibn-cumey-el-gassani
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
