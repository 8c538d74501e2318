id: faraj-ibn-al-sabiq-al-hamawi
name:
  ar: فرج ابن السابق الحموي
  en: Faraj Ibn al-Sabiq al-Hamawi
died: 896
prominence: 1
school: shafii
fields:
  - historian
regions:
  - syria
aliases:
  full:
    - فرج بن محمد بن محمد بن محمد
  laqab:
    - زين الدين
  nisba:
    - الحموي
sources:
  - work: kahhala
    at: 8/59
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/816
    for:
      - name
      - died
      - school
review:
  status: model-labelled
