id: abd-allah-ibn-ahmad-bamakhrama
name:
  ar: عبد الله بن أحمد بامخرمة
  en: Abd Allah ibn Ahmad Bamakhrama
born: 833
died: 903
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - عبد الله بن أحمد بن علي بن أحمد
  nisba:
    - الحميري
    - الحضرمي
    - العدني
sources:
  - work: kahhala
    at: 6/28
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/471
    for:
      - name
      - school
    says:
      died: after 903
review:
  status: model-labelled
