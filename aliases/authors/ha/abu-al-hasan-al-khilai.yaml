id: abu-al-hasan-al-khilai
name:
  ar: أبو الحسن الخلعي
  en: Abu al-Hasan al-Khila'i
born: 405
died: 492
prominence: 2
school: shafii
regions:
  - egypt
aliases:
  full:
    - علي بن الحسن بن الحسين بن محمد
  kunya:
    - أبو الحسن
  nisba:
    - الخلعي
ids:
  shamela: 2191
  openiti: 0492AbuHasanKhulci
sources:
  - work: kahhala
    at: 7/62
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/694
    for:
      - born
      - died
      - school
  - work: zirikli
    at: الخلعي
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
