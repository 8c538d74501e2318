id: ibn-al-khall
name:
  ar: ابن الخل
  en: Ibn al-Khall
born: 482
died: 552
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - محمد بن المبارك بن محمد بن عبد الله بن محمد
  kunya:
    - أبو الحسن
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 11/170
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/93
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
