id: yahya-al-shawi
name:
  ar: يحيى الشاوي
  en: Yahya al-Shawi
born: 1030
died: 1096
prominence: 1
school: maliki
aliases:
  full:
    - يحيى بن محمد بن محمد بن عبد الله
  kunya:
    - أبو زكرياء
  nisba:
    - الملياني
    - الجزائري
ids:
  shamela: 2381
  openiti: 1096YahyaShawi
sources:
  - work: kahhala
    at: 13/227
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/533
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
