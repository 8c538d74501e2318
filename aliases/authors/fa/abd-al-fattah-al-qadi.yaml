id: abd-al-fattah-al-qadi
name:
  ar: عبد الفتاح القاضي
  en: Abd al-Fattah al-Qadi
died: 1403
prominence: 2
aliases:
  full:
    - عبد الفتاح بن عبد الغني بن محمد
ids:
  shamela: 992
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
