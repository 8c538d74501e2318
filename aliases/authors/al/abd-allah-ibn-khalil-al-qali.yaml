id: abd-allah-ibn-khalil-al-qali
name:
  ar: عبد الله بن خليل القلعي
  en: Abd Allah ibn Khalil al-Qal'i
born: 760
died: 833
prominence: 1
school: shafii
regions:
  - syria
aliases:
  full:
    - عبد الله بن خليل بن فرج بن سعيد
  nisba:
    - المقدسي
    - الدمشقي
    - القلعي
sources:
  - work: kahhala
    at: 6/52
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/469
    for:
      - name
      - school
    says:
      died: 829
review:
  status: model-labelled
