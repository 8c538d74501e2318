id: abu-abd-al-rahman-al-marwazi
name:
  ar: أبو عبد الرحمن المروزي
  en: Abu Abd al-Rahman al-Marwazi
died: 578
prominence: 1
ids:
  shamela: 3130
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
