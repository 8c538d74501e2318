id: salih-ibn-ahmad-ibn-hanbal
name:
  ar: صالح بن أحمد بن حنبل
  en: Salih ibn Ahmad ibn Hanbal
born: 203
died: 265 or 266
prominence: 2
school: hanbali
teachers:
  - ahmad-ibn-hanbal
aliases:
  full:
    - صالح بن أحمد بن محمد بن حنبل
  kunya:
    - أبو الفضل
  nisba:
    - الشيباني
    - البغدادي
ids:
  shamela: 1734
  openiti: 0265SalihIbnHanbal
  tdv: salih-b-ahmed-b-hanbel
sources:
  - work: tdv
    at: salih-b-ahmed-b-hanbel
    for:
      - name
      - born
    says:
      died: 266
  - work: shamela
    says:
      died: 265
review:
  status: model-labelled
