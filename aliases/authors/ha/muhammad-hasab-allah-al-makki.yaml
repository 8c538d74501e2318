id: muhammad-hasab-allah-al-makki
name:
  ar: محمد حسب الله المكي
  en: Muhammad Hasab Allah al-Makki
born: 1244
died: 1335
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - hijaz
aliases:
  full:
    - محمد بن سليمان
  nisba:
    - المكي
sources:
  - work: kahhala
    at: 10/49
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
