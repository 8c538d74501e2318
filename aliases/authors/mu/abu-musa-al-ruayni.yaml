id: abu-musa-al-ruayni
name:
  ar: أبو موسى الرعيني
  en: Abu Musa al-Ru'ayni
died: 632
prominence: 1
regions:
  - andalus
aliases:
  full:
    - عيسى بن سليمان
  kunya:
    - أبو موسى
  nisba:
    - الرعيني
ids:
  shamela: 3045
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
