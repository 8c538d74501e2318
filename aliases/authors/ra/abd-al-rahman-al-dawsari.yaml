id: abd-al-rahman-al-dawsari
name:
  ar: عبد الرحمن الدوسري
  en: Abd al-Rahman al-Dawsari
born: 1332
died: 1399
prominence: 1
aliases:
  full:
    - عبد الرحمن بن محمد
ids:
  shamela: 176
sources:
  - work: takmila
    at: "283"
    for:
      - name
      - aliases
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
