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
  - work: kahhala
    at: 6/58
    for:
      - name
      - died
  - work: hadiyya
    at: 1/441
    for:
      - name
      - died
  - work: taqrib
    at: "3354"
    for:
      - name
      - died
  - work: tdv
    at: esec-el-kindi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
