id: abd-allah-al-danushari
name:
  ar: عبد الله الدنوشري
  en: Abd Allah al-Danushari
died: 1025
prominence: 2
school: shafii
fields:
  - grammarian
regions:
  - egypt
aliases:
  full:
    - عبد الله بن عبد الرحمن بن علي بن محمد
  kunya:
    - أبو الفتح
  nisba:
    - الدنوشري
    - المصري
sources:
  - work: kahhala
    at: 6/70
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/474
    for:
      - name
      - died
      - school
review:
  status: model-labelled
