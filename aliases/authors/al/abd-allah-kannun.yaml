id: abd-allah-kannun
name:
  ar: عبد الله كنون
  en: Abd Allah Kannun
born: 1326
died: 1409
prominence: 2
regions:
  - morocco
aliases:
  nisba:
    - الحسني
  regional:
    - Abdellah Guennoun
ids:
  shamela: 2997
  openiti: 1409CabdAllahKannun
sources:
  - work: takmila
    at: "340"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
