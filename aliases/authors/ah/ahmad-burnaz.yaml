id: ahmad-burnaz
name:
  ar: أحمد برناز
  en: Ahmad Burnaz
  translit: Aḥmad Burnāz
born: 1074
died: 1138
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - ifriqiya
aliases:
  full:
    - أحمد بن مصطفى بن محمد
  kunya:
    - أبو العباس
  nisba:
    - التونسي
ids:
  tdv: burnaz
sources:
  - work: kahhala
    at: 2/179
    for:
      - name
      - born
      - died
  - work: tdv
    at: burnaz
    for:
      - name
      - died
review:
  status: model-labelled
