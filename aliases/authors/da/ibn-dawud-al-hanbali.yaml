id: ibn-dawud-al-hanbali
name:
  ar: ابن داود الحنبلي
  en: Ibn Dawud al-Hanbali
born: 782
died: 856
prominence: 1
school: hanbali
aliases:
  full:
    - عبد الرحمن بن أبي بكر بن داود
  nisba:
    - الدمشقي
    - الصالحي
ids:
  shamela: 2894
  openiti: 0856IbnDawudHanbali
sources:
  - work: kahhala
    at: 5/128
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/530
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
