id: abd-al-wahhab-fayid
name:
  ar: عبد الوهاب فايد
  en: Abd al-Wahhab Fayid
died: 1420
prominence: 1
aliases:
  full:
    - عبد الوهاب عبد الوهاب فايد
ids:
  shamela: 3181
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
