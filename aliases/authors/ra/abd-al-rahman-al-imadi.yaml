id: abd-al-rahman-al-imadi
name:
  ar: عبد الرحمن العمادي
  en: Abd al-Rahman al-Imadi
born: 978
died: 1051
prominence: 1
school: hanafi
aliases:
  full:
    - عبد الرحمن بن محمد بن محمد
  nisba:
    - العمادي
    - الدمشقي
ids:
  shamela: 1663
  openiti: 1051Cimadi
sources:
  - work: kahhala
    at: 5/191
    for:
      - name
      - aliases
      - born
      - died
      - school
  - work: hadiyya
    at: 1/549
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
