id: abd-al-wadud-yusuf
name:
  ar: عبد الودود يوسف
  en: Abd al-Wadud Yusuf
died: 1403
prominence: 1
aliases:
  known-as:
    - جلال العالم
ids:
  shamela: 2442
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
