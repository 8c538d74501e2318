id: abd-al-qadir-awda
name:
  ar: عبد القادر عودة
  en: Abd al-Qadir Awda
died: 1374
prominence: 2
ids:
  shamela: 588
disagreements:
  - about: died
    shamela: 588
    reason: He was executed in December 1954, which fell in 1374.
review:
  status: model-labelled
