id: ibn-iyaz-al-nahwi
name:
  ar: ابن إياز النحوي
  en: Ibn Iyaz al-Nahwi
died: 681
prominence: 1
regions:
  - iraq
aliases:
  known-as:
    - ابن إياز
  full:
    - الحسين بن بدر بن إياز
  laqab:
    - جمال الدين
  nisba:
    - البغدادي
ids:
  shamela: 2896
  openiti: 0681IbnIyyazNahwi
sources:
  - work: kahhala
    at: 3/316
    for:
      - died
  - work: hadiyya
    at: 1/313
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
