id: abd-al-wahhab-khallaf
name:
  ar: عبد الوهاب خلاف
  en: Abd al-Wahhab Khallaf
  translit: ʻAbd al-Wahhāb Khallāf
born: 1305
died: 1375
prominence: 3
tradition: sunni
fields:
  - jurist
  - legal-theorist
regions:
  - egypt
aliases:
  full:
    - عبد الوهاب بن عبد الواحد خلاف
ids:
  shamela: 1099
  tdv: abdulvehhab-hallaf
sources:
  - work: kahhala
    at: 6/221
    for:
      - name
      - died
  - work: tdv
    at: abdulvehhab-hallaf
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
