id: yahya-ibn-musa-al-rahuni
name:
  ar: يحيى بن موسى الرهوني
  en: Yahya ibn Musa al-Rahuni
died: 773
prominence: 1
school: maliki
aliases:
  kunya:
    - أبو زكريا
ids:
  shamela: 2903
  openiti: 0773IbnMusaRahuni
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
