id: kamal-bishr
name:
  ar: كمال بشر
  en: Kamal Bishr
died: 1436
prominence: 2
regions:
  - egypt
ids:
  shamela: 1997
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
