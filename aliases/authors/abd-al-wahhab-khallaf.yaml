id: abd-al-wahhab-khallaf
name:
  ar: عبد الوهاب خلاف
  en: Abd al-Wahhab Khallaf
died: 1375
prominence: 3
aliases:
  full:
    - عبد الوهاب بن عبد الواحد خلاف
ids:
  shamela: 1099
review:
  status: model-labelled
