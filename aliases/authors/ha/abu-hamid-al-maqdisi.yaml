id: abu-hamid-al-maqdisi
name:
  ar: أبو حامد المقدسي
  en: Abu Hamid al-Maqdisi
died: after 896
prominence: 1
ids:
  shamela: 2917
  openiti: 0896AbuHamidMaqdisi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
