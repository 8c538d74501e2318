id: umar-bashayban
name:
  ar: عمر باشيبان
  en: Umar Bashayban
born: 881
died: 944
prominence: 1
regions:
  - yemen
aliases:
  full:
    - عمر بن محمد بن أحمد بن أبي بكر
  nisba:
    - الحضرمي
sources:
  - work: kahhala
    at: 7/306
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/795
    for:
      - name
      - born
      - died
review:
  status: model-labelled
