id: husayn-ibn-ahmad-al-dadikhi
name:
  ar: حسين بن أحمد الداديخي
  en: Husayn ibn Ahmad al-Dadikhi
born: 1095
died: 1175
prominence: 1
school: hanafi
regions:
  - syria
aliases:
  full:
    - حسين بن أحمد بن أبي بكر
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 3/308
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/326
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
