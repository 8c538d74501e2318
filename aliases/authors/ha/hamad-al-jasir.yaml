id: hamad-al-jasir
name:
  ar: حمد الجاسر
  en: Hamad al-Jasir
died: 1421
prominence: 2
regions:
  - najd
aliases:
  full:
    - حمد بن محمد
  nisba:
    - الجاسر
ids:
  shamela: 455
  openiti: 1421HamdJasir
  tdv: hamed-el-casir
sources:
  - work: tdv
    at: hamed-el-casir
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
