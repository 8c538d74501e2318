id: ibn-al-hajib-al-amini
name:
  ar: ابن الحاجب الأميني
  en: Ibn al-Hajib al-Amini
died: 630
prominence: 1
regions:
  - syria
aliases:
  known-as:
    - عمر بن الحاجب
  full:
    - عمر بن محمد بن منصور
  laqab:
    - عز الدين
  nisba:
    - الأميني
ids:
  shamela: 1840
  openiti: 0630IbnHajib
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
