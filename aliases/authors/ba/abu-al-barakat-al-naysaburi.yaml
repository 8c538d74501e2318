id: abu-al-barakat-al-naysaburi
name:
  ar: أبو البركات النيسابوري
  en: Abu al-Barakat al-Naysaburi
died: 541
prominence: 1
ids:
  shamela: 1892
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
