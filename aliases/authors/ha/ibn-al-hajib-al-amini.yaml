id: ibn-al-hajib-al-amini
name:
  ar: ابن الحاجب الأميني
  en: Ibn al-Hajib al-Amini
born: 593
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
  - work: kahhala
    at: 7/318
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/785
    for:
      - died
  - work: zirikli
    at: ابن الحاجب الأميني
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
