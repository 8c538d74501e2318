id: abd-al-qadir-al-manufi
name:
  ar: عبد القادر المنوفي
  en: Abd al-Qadir al-Manufi
died: 997
prominence: 1
school: shafii
fields:
  - astronomer
regions:
  - egypt
aliases:
  full:
    - عبد القادر بن محمد
  nisba:
    - المنوفي
    - المصري
sources:
  - work: kahhala
    at: 5/303
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/599
    for:
      - name
      - died
review:
  status: model-labelled
