id: abd-al-rahman-al-askari
name:
  ar: عبد الرحمن الأسكري
  en: Abd al-Rahman al-Askari
died: after 1034
prominence: 1
fields:
  - astronomer
regions:
  - egypt
aliases:
  full:
    - عبد الرحمن بن عبد الله
  nisba:
    - الأسكري
sources:
  - work: kahhala
    at: 5/148
    for:
      - name
    says:
      died: alive in 1034
  - work: hadiyya
    at: 1/548
    for:
      - name
review:
  status: model-labelled
