id: abd-allah-al-busnawi
name:
  ar: عبد الله البوسنوي
  en: Abd Allah al-Busnawi
born: 992
died: 1054
prominence: 2
fields:
  - sufi
regions:
  - anatolia
  - europe
aliases:
  full:
    - عبد الله بن محمد
  nisba:
    - البوسنوي
    - الرومي
  regional:
    - Abdullah Bosnevi
sources:
  - work: kahhala
    at: 6/81
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/476
    for:
      - name
      - born
      - died
review:
  status: model-labelled
