id: abd-al-qadir-awda
name:
  ar: عبد القادر عودة
  en: Abd al-Qadir Awda
born: 1325
died: 1374
prominence: 2
ids:
  shamela: 588
  tdv: abdulkadir-udeh
sources:
  - work: kahhala
    at: 5/296
    for:
      - name
      - born
    says:
      died: 1373
  - work: tdv
    at: abdulkadir-udeh
    for:
      - name
disagreements:
  - about: died
    shamela: 588
    reason: He was executed in December 1954, which fell in 1374.
review:
  status: model-labelled
