id: abd-allah-basudan
name:
  ar: عبد الله باسودان
  en: Abd Allah Basudan
  translit: ʻAbd Allāh Bāsūdān
born: 1178
died: 1266
prominence: 2
school: shafii
fields:
  - jurist
  - sufi
regions:
  - yemen
aliases:
  full:
    - عبد الله بن أحمد بن عبد الله بن محمد
  nisba:
    - الدوعني
    - الحضرمي
sources:
  - work: kahhala
    at: 6/26
    for:
      - name
      - born
      - died
review:
  status: model-labelled
