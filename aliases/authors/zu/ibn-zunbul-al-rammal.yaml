id: ibn-zunbul-al-rammal
name:
  ar: ابن زنبل الرمال
  en: Ibn Zunbul al-Rammal
died: after 960
prominence: 2
school: shafii
fields:
  - historian
regions:
  - egypt
aliases:
  known-as:
    - ابن زنبل
  full:
    - أحمد بن علي بن أحمد
  nisba:
    - المحلي
    - المصري
ids:
  tdv: ibn-zunbul
sources:
  - work: kahhala
    at: 1/316
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibn-zunbul
    for:
      - name
review:
  status: model-labelled
