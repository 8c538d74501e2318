id: abd-allah-al-kastali
name:
  ar: عبد الله الكستلي
  en: Abd Allah al-Kastali
died: 1038
prominence: 1
fields:
  - philologist
regions:
  - anatolia
aliases:
  full:
    - عبد الله بن يوسف بن محمد
  nisba:
    - الكستلي
sources:
  - work: kahhala
    at: 6/166
    for:
      - name
      - died
  - work: hadiyya
    at: 1/475
    for:
      - name
      - died
review:
  status: model-labelled
