id: abd-al-baqi-ibn-hamza-al-haddad
name:
  ar: عبد الباقي بن حمزة الحداد
  en: Abd al-Baqi ibn Hamza al-Haddad
born: 425
died: 493
prominence: 1
school: hanbali
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - عبد الباقي بن حمزة بن الحسين
  kunya:
    - أبو الفضل
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 5/71
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
