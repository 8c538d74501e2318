id: abd-allah-ibn-ahmad-al-munawi
name:
  ar: عبد الله بن أحمد المناوي
  en: Abd Allah ibn Ahmad al-Munawi
died: after 1048
prominence: 1
school: shafii
fields:
  - astronomer
regions:
  - egypt
aliases:
  full:
    - عبد الله بن أحمد بن أحمد بن حسن بن محمد
  nisba:
    - المناوي
sources:
  - work: kahhala
    at: 6/21
    for:
      - name
      - school
    says:
      died: alive in 1048
  - work: hadiyya
    at: 1/476
    for:
      - name
      - school
review:
  status: model-labelled
