id: abd-allah-baqushayr-al-makki
name:
  ar: عبد الله باقشير المكي
  en: Abd Allah Baqushayr al-Makki
born: 1003
died: 1076
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - hijaz
aliases:
  full:
    - عبد الله بن سعيد بن عبد الله
  nisba:
    - المكي
sources:
  - work: kahhala
    at: 6/58
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/478
    for:
      - name
      - born
      - died
review:
  status: model-labelled
