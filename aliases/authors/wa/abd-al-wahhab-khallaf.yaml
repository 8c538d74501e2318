id: abd-al-wahhab-khallaf
name:
  ar: عبد الوهاب خلاف
  en: Abd al-Wahhab Khallaf
  translit: ʻAbd al-Wahhāb Khallāf
born: 1305
died: 1375
prominence: 3
tradition: sunni
regions:
  - egypt
aliases:
  full:
    - عبد الوهاب بن عبد الواحد خلاف
ids:
  shamela: 1099
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
