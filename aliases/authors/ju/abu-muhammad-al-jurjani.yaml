id: abu-muhammad-al-jurjani
name:
  ar: أبو محمد الجرجاني
  en: Abu Muhammad al-Jurjani
died: 489
prominence: 1
aliases:
  full:
    - عبد الله بن يوسف
  kunya:
    - أبو محمد
  nisba:
    - الجرجاني
ids:
  shamela: 1909
  openiti: 0489IbnYusufJurjani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
