id: abu-bakr-khuqir
name:
  ar: أبو بكر خوقير
  en: Abu Bakr Khuqir
died: 1349
prominence: 1
school: hanbali
regions:
  - hijaz
ids:
  shamela: 3158
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
