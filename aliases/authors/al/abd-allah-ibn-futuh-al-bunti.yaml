id: abd-allah-ibn-futuh-al-bunti
name:
  ar: عبد الله بن فتوح البونتي
  en: Abd Allah ibn Futuh al-Bunti
died: 462
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - andalus
aliases:
  full:
    - عبد الله بن فتوح بن موسى بن أبي الفتح بن عبد الواحد
  kunya:
    - أبو محمد
  nisba:
    - الفهري
    - البونتي
sources:
  - work: kahhala
    at: 6/101
    for:
      - name
      - died
  - work: hadiyya
    at: 1/452
    for:
      - name
      - died
      - school
review:
  status: model-labelled
