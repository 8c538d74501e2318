id: ahmad-al-hadrawi
name:
  ar: أحمد الحضراوي
  en: Ahmad al-Hadrawi
  translit: Aḥmad al-Ḥaḍrāwī
born: 1252
died: 1327
prominence: 2
school: shafii
fields:
  - historian
regions:
  - hijaz
aliases:
  full:
    - أحمد بن محمد بن أحمد
  nisba:
    - المكي
ids:
  tdv: hadravi
sources:
  - work: kahhala
    at: 2/64
    for:
      - name
      - born
      - died
  - work: tdv
    at: hadravi
    for:
      - name
review:
  status: model-labelled
