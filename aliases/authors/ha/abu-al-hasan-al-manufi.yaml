id: abu-al-hasan-al-manufi
name:
  ar: أبو الحسن المنوفي
  en: Abu al-Hasan al-Manufi
born: 857
died: 939
prominence: 2
school: maliki
aliases:
  known-as:
    - أبو الحسن المالكي
  full:
    - علي بن محمد بن محمد بن خلف
  kunya:
    - أبو الحسن
  nisba:
    - المنوفي
    - المصري
    - المالكي
ids:
  tdv: menufi
sources:
  - work: kahhala
    at: 7/230
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/743
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: menufi
    for:
      - died
review:
  status: model-labelled
