id: abd-allah-al-bustani
name:
  ar: عبد الله البستاني
  en: Abd Allah al-Bustani
born: 1271
died: 1348
prominence: 2
tradition: christian
fields:
  - philologist
regions:
  - syria
aliases:
  full:
    - عبد الله بن ميخائيل
  nisba:
    - البستاني
sources:
  - work: kahhala
    at: 6/148
    for:
      - name
      - born
      - died
review:
  status: model-labelled
