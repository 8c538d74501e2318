id: abd-allah-ibn-salih-al-uthaymin
name:
  ar: عبد الله بن صالح العثيمين
  en: Abd Allah ibn Salih al-Uthaymin
died: 1436
prominence: 2
regions:
  - najd
ids:
  shamela: 1429
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
