id: abd-al-rahman-ibn-abd-al-khaliq
name:
  ar: عبد الرحمن بن عبد الخالق
  en: Abd al-Rahman ibn Abd al-Khaliq
died: 1442
prominence: 2
regions:
  - eastern-arabia
aliases:
  known-as:
    - عبد الرحمن عبد الخالق
ids:
  shamela: 70
  openiti: 1442CabdRahmanCabdKhaliq
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
