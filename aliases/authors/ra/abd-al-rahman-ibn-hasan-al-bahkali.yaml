id: abd-al-rahman-ibn-hasan-al-bahkali
name:
  ar: عبد الرحمن بن حسن البهكلي
  en: Abd al-Rahman ibn Hasan al-Bahkali
born: 1148
died: 1224
prominence: 1
fields:
  - historian
regions:
  - arabia
aliases:
  full:
    - عبد الرحمن بن حسن بن علي
  nisba:
    - التهامي
sources:
  - work: kahhala
    at: 5/134
    for:
      - name
      - born
      - died
review:
  status: model-labelled
