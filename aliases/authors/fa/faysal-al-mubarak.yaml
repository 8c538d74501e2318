id: faysal-al-mubarak
name:
  ar: فيصل آل مبارك
  en: Faysal Al Mubarak
born: 1313
died: 1376
prominence: 2
aliases:
  full:
    - فيصل بن عبد العزيز
ids:
  shamela: 1226
sources:
  - work: zirikli
    at: فيصل المبارك
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
