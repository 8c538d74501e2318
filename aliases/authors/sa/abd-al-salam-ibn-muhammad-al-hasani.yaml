id: abd-al-salam-ibn-muhammad-al-hasani
name:
  ar: عبد السلام بن محمد الحسني
  en: Abd al-Salam ibn Muhammad al-Hasani
died: after 1284
prominence: 1
fields:
  - astronomer
aliases:
  full:
    - عبد السلام بن محمد بن أحمد
  nisba:
    - الحسني
sources:
  - work: kahhala
    at: 5/229
    for:
      - name
    says:
      died: alive in 1284
  - work: hadiyya
    at: 1/573
    for:
      - name
review:
  status: model-labelled
