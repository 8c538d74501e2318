id: abu-al-hasan-al-harbi
name:
  ar: أبو الحسن الحربي
  en: Abu al-Hasan al-Harbi
born: 296
died: 386
prominence: 1
aliases:
  known-as:
    - علي بن عمر الحربي
  full:
    - علي بن عمر بن محمد
  kunya:
    - أبو الحسن
  nisba:
    - الحربي
    - السكري
    - الصيرفي
ids:
  shamela: 187
  openiti: 0386IbnCumarHarbi
sources:
  - work: zirikli
    at: الكيال
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
