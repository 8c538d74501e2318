id: abd-al-baqi-al-hanbali
name:
  ar: عبد الباقي الحنبلي
  en: Abd al-Baqi al-Hanbali
born: 1005
died: 1071
prominence: 1
school: hanbali
aliases:
  known-as:
    - ابن فقيه فصة
  full:
    - عبد الباقي بن عبد الباقي بن عبد القادر
  laqab:
    - تقي الدين
  nisba:
    - البعلي
    - الدمشقي
ids:
  shamela: 2031
  openiti: 1071IbnFaqihFussaBacliDimashqi
sources:
  - work: kahhala
    at: 5/72
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: ابن فقيه فصة
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
