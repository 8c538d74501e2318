id: said-al-afghani
name:
  ar: سعيد الأفغاني
  en: Sa'id al-Afghani
died: 1417
prominence: 2
regions:
  - syria
aliases:
  full:
    - سعيد بن محمد بن أحمد
ids:
  shamela: 1107
  openiti: 1417SacidAfghani
  tdv: said-el-efgani
sources:
  - work: tdv
    at: said-el-efgani
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
