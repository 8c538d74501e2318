id: salih-al-maqbali
name:
  ar: صالح المقبلي
  en: Salih al-Maqbali
died: 1108
prominence: 2
regions:
  - yemen
  - hijaz
aliases:
  full:
    - صالح بن مهدي
ids:
  tdv: makbili
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
