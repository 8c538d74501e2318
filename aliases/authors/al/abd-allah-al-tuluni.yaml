id: abd-allah-al-tuluni
name:
  ar: عبد الله الطولوني
  en: Abd Allah al-Tuluni
died: after 1151
prominence: 1
fields:
  - astronomer
regions:
  - egypt
aliases:
  full:
    - عبد الله بن عبد الرحمن
  nisba:
    - الطولوني
sources:
  - work: kahhala
    at: 6/69
    for:
      - name
    says:
      died: alive in 1151
  - work: hadiyya
    at: 1/482
    for:
      - name
review:
  status: model-labelled
