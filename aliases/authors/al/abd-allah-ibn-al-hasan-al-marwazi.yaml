id: abd-allah-ibn-al-hasan-al-marwazi
name:
  ar: عبد الله بن الحسن المروزي
  en: Abd Allah ibn al-Hasan al-Marwazi
born: 384
died: about 424
prominence: 1
school: hanbali
fields:
  - grammarian
aliases:
  full:
    - عبد الله بن الحسن بن عبد الرحمن بن شجاع
  kunya:
    - أبو بكر
  nisba:
    - المروزي
sources:
  - work: kahhala
    at: 6/43
    for:
      - name
      - born
      - school
    says:
      died: 424
  - work: hadiyya
    at: 1/450
    for:
      - name
      - died
review:
  status: model-labelled
