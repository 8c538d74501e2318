id: abu-muhammad-al-jurjani
name:
  ar: أبو محمد الجرجاني
  en: Abu Muhammad al-Jurjani
born: 409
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
  - work: kahhala
    at: 6/164
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/453
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
