id: abu-abd-allah-al-tamimi
name:
  ar: أبو عبد الله التميمي
  en: Abu Abd Allah al-Tamimi
died: 550
prominence: 1
ids:
  shamela: 3170
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
