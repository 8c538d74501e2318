id: umar-abd-allah-kamil
name:
  ar: عمر عبد الله كامل
  en: Umar Abd Allah Kamil
died: 1436
prominence: 1
ids:
  shamela: 983
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
