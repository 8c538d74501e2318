id: abd-allah-ibn-hamza-al-dawwari
name:
  ar: عبد الله بن حمزة الدواري
  en: Abd Allah ibn Hamza al-Dawwari
died: 1269
prominence: 1
fields:
  - astronomer
regions:
  - yemen
aliases:
  full:
    - عبد الله بن حمزة بن هادي بن يحيى بن محمد
  nisba:
    - الصنعاني
sources:
  - work: kahhala
    at: 6/50
    for:
      - name
      - died
review:
  status: model-labelled
