id: abd-al-wahhab-abu-sulayman
name:
  ar: عبد الوهاب أبو سليمان
  en: Abd al-Wahhab Abu Sulayman
died: 1444
prominence: 2
regions:
  - hijaz
aliases:
  full:
    - عبد الوهاب بن إبراهيم
ids:
  shamela: 1555
review:
  status: model-labelled
