id: abd-al-rahim-al-zarirani
name:
  ar: عبد الرحيم الزريراني
  en: Abd al-Rahim al-Zarirani
died: 741
prominence: 1
school: hanbali
aliases:
  full:
    - عبد الرحيم بن عبد الله بن محمد
  laqab:
    - شرف الدين
ids:
  shamela: 2857
  openiti: 0741CabdRahimZarirani
sources:
  - work: kahhala
    at: 5/207
    for:
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
