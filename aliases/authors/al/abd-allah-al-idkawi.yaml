id: abd-allah-al-idkawi
name:
  ar: عبد الله الإدكاوي
  en: Abd Allah al-Idkawi
born: 1104
died: 1184
prominence: 1
school: shafii
fields:
  - poet
  - litterateur
regions:
  - egypt
aliases:
  full:
    - عبد الله بن عبد الله بن سلامة
  nisba:
    - الإدكاوي
    - المصري
sources:
  - work: kahhala
    at: 6/79
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/484
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
