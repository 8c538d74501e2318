id: abd-allah-ibn-salmun
name:
  ar: عبد الله بن سلمون
  en: Abd Allah ibn Salmun
born: 669
died: 741
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - andalus
aliases:
  full:
    - عبد الله بن علي بن عبد الله بن علي
  kunya:
    - أبو محمد
  nisba:
    - الكناني
sources:
  - work: kahhala
    at: 6/90
    for:
      - name
      - born
      - died
review:
  status: model-labelled
