id: ibn-hasnun
name:
  ar: ابن حسنون
  en: Ibn Hasnun
born: 295
died: 386
prominence: 1
aliases:
  full:
    - عبد الله بن الحسين بن حسنون
  kunya:
    - أبو أحمد
  nisba:
    - السامري
ids:
  shamela: 9
  openiti: 0386IbnHasnunMuqri
sources:
  - work: kahhala
    at: 6/45
    for:
      - name
      - born
      - died
  - work: zirikli
    at: ابن حسنون
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
