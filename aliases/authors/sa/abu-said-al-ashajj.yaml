id: abu-said-al-ashajj
name:
  ar: أبو سعيد الأشج
  en: Abu Sa'id al-Ashajj
died: 257
prominence: 2
regions:
  - iraq
aliases:
  full:
    - عبد الله بن سعيد بن حصين
  kunya:
    - أبو سعيد
  laqab:
    - الأشج
  nisba:
    - الكندي
    - الكوفي
ids:
  shamela: 1838
  openiti: 0257AbuSacidAshajj
  tdv: esec-el-kindi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
