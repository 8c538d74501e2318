id: abd-al-latif-hamza
name:
  ar: عبد اللطيف حمزة
  en: Abd al-Latif Hamza
died: 1390
prominence: 1
regions:
  - egypt
aliases:
  full:
    - عبد اللطيف محمود حمزة
ids:
  shamela: 1405
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
