id: abd-allah-al-bassam
name:
  ar: عبد الله البسام
  en: Abd Allah al-Bassam
died: 1423
prominence: 2
aliases:
  known-as:
    - البسام
  full:
    - عبد الله بن عبد الرحمن بن صالح
  nisba:
    - البسام
    - التميمي
ids:
  shamela: 599
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
